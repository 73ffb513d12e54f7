- reason: The rough cut only saves memory. A longer one, or none, gives the same 3,000 code points.
  mutants:
    - 'tools.ts: const start = text[.slice(0, 2 * MAX_CHARACTERS) → ];'
    - 'tools.ts: const start = text.slice(0, [2 → (3)] * MAX_CHARACTERS);'
