- reason: The lesson says when to throw, and leaves the message free.
  mutants:
    - "notes.ts: [error: 'two notes have the same id' → ...{}],"
    - "notes.ts: error: '[two notes have the same id → ]',"
    - 'notes.ts: throw new Error(`invalid notes: [${z.prettifyError(result.error)} → ]`);'
