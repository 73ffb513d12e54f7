- reason: The lesson asks for some text, and does not fix its wording.
  mutants:
    - 'mkdir.ts: return `The folder [${path}  → ]is ready.`;'
