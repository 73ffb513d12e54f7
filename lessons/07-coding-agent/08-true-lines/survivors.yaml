- reason: Spreading more of a long line takes more memory, and gives the same result.
  mutants:
    - 'lines.ts: const characters = [...line[.slice(0, 2 * MAX_LINE + 1) → ]];'
    - 'lines.ts: const characters = [...line.slice(0, [2 → (3)] * MAX_LINE + 1)];'
    - 'lines.ts: ters = [...line.slice(0, 2 * MAX_LINE + [1 → (2)])];'
