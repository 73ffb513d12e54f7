- reason: The list is only searched, so its order makes no difference.
  mutants:
    - "narrow.ts: if (task.includes('notes/')) needed.[push → unshift]('read_file');"
    - "narrow.ts: if (task.includes('outbox/')) needed.[push → unshift]('write_file');"

- reason: No two tools share a name, so the first match is the last.
  mutants:
    - 'narrow.ts: const tool = offered.[find → findLast]((candidate) => candidate.name'
