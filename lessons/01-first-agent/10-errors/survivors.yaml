- reason: Every tool throws an Error, and the lesson does not say what to do with anything else.
  mutants:
    - 'harness.ts: const why = [error instanceof Error → true] ? error.message : String(erro'
