- reason: The lesson leaves a call with no args free. It may run with {}, or be malformed.
  mutants:
    - "native.ts: const args = sent === ''[ || sent === undefined → ] ? {} : sent;"
