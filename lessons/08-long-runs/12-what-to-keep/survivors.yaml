- reason: 'The lesson does not fix the wording of this message.'
  mutants:
    - "compact.ts: throw new Halt('window_full', '[The task alone fills the window. → ]');"
    - "compact.ts: throw new Halt('window_full', '[A summary saves too little. → ]');"

- reason: 'Between a half and nine tenths, the learner draws the line.'
  mutants:
    - 'compact.ts: if (tokensOf([summary]) >[ → =] tokensOf(old) * 0.8)'
