- reason: The lesson asks for an error, and does not fix its wording.
  mutants:
    - "read-lines.ts: if (start > end) throw new Error('[start must not be after end. → ]');"
