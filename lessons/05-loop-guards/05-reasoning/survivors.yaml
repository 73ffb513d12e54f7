- reason: A tag and a label never start at the same place. When both are missing, start is Infinity either way.
  mutants:
    - 'reasoning.ts: start <[ → =] decision ? start : Infinity,'
