- reason: 'Any timeout between 30 seconds and 10 minutes will do.'
  mutants:
    - 'timeout.ts: const PATIENCE_MS = [120_000 → (120001)];'
    - 'timeout.ts: const PATIENCE_MS = [120_000 → (119999)];'

- reason: 'The lesson does not fix the wording of this message.'
  mutants:
    - "timeout.ts: const late = Object.assign(new Error('[No reply came in time. → ]'), {"
