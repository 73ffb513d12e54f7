- reason: It differs only for a result that already holds half an emoji, which no file's text can.
  mutants:
    - "bound.ts: holeLines || head.replace(/\\p{Surrogate}[$ → ]/u, '');"
