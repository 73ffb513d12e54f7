- reason: 'The loop gives less room than the conversation takes, so the walk ends before it reaches the start.'
  mutants:
    - 'compact.ts: while ([start > 0 &&  → ](room -= tokensOf([messages[st'
    - 'compact.ts: while (start >[ → =] 0 && (room -= tokensOf([messa'
    - 'compact.ts: while (start > [0 → (1)] && (room -= tokensOf([message'
    - 'compact.ts: while (start > [0 → (-1)] && (room -= tokensOf([message'

- reason: 'The summary may cover the turns that are kept as well.'
  mutants:
    - 'compact.ts: const old = rest[.slice(0, start) → ];'
