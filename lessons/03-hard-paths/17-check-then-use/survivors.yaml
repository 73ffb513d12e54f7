- reason: The lesson asks for a Denied, and leaves its message and its reason free.
  mutants:
    - 'delete.ts: `[${asked} → ] changed while the person was'
    - "delete.ts: '[forbidden → ]',"
