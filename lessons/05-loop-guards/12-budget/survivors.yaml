- reason: A count of 0 gives 0 either way.
  mutants:
    - "harness.ts: (sum, { content }) => sum + ([content.match(/\\S+/g)?.length ?? 0 → (content.match(/\\S+/g)?.length) || (0)]),"

- reason: No number is greater than undefined, so a run without a budget is only counted for nothing.
  mutants:
    - 'harness.ts: if ([limits.maxPromptWords !== undefined → true]) {'

- reason: The lesson does not fix the wording of this message.
  mutants:
    - "harness.ts: return stop('budget', '[prompt budget reached → ]');"
