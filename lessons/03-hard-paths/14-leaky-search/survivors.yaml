- reason: The finished checkRead throws nothing but a Denied, so the other branch never runs.
  mutants:
    - 'find.ts: if ([error instanceof Denied → true]) return false;'
    - 'find.ts: [throw error → ];'
