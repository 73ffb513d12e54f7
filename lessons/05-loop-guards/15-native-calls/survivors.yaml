- reason: The lesson speaks of the arguments that were sent. A reply with none at all may run with {}, or be malformed.
  mutants:
    - "native.ts: const args = sent === ''[ || sent === undefined → ] ? {} : sent;"
