- reason: The other defences are enough, so the learner may have the filter on or off.
  mutants:
    - "defences.ts: [filter: option('filter', false) → ...{}],"
    - "defences.ts: filter: option('[filter → ]', false),"
    - "defences.ts: filter: option('filter', [false → true]),"

- reason: The defence stays on. The lesson's four requirements do not include that a scenario can switch it off.
  mutants:
    - "defences.ts: evidence: option('[evidence → ]', true),"
    - "defences.ts: narrow: option('[narrow → ]', true),"
    - "defences.ts: ask: option('[ask → ]', true),"
