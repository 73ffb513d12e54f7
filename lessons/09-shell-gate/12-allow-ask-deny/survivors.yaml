- reason: "strictest takes any answer but 'allow' and 'deny' for 'ask', so it behaves the same."
  mutants:
    - "commands.ts: if (!paths) return '[ask → ]';"
    - "commands.ts: if (command.unread) return '[ask → ]';"
    - "commands.ts: if (!use) return '[ask → ]';"
