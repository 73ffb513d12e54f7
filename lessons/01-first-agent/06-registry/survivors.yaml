- reason: No two tools share a name, so the first match is the last.
  mutants:
    - 'registry.ts: const tool = tools.[find → findLast]((candidate) => candidate.name'
