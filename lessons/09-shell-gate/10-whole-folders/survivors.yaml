- reason: 'An empty path, and . as a glob, both come to the workspace, and a missing field is false.'
  mutants:
    - "programs.ts: const HERE = [{ text: '[. → ]', isGlob: false }];"
    - "programs.ts: const HERE = [{ text: '.', [isGlob: false → ...{}] }];"
    - "programs.ts: const HERE = [{ text: '.', isGlob: [false → true] }];"

- reason: 'No other program has an R in the table.'
  mutants:
    - "programs.ts: ([name === 'ls' &&  → ]letters.includes('R'));"
