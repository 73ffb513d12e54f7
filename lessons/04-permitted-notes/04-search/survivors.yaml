- reason: Upper case alone is the folding that the lesson's hints lead to. It differs on the capital ẞ, which the lesson leaves free, and on a few compatibility signs such as the kelvin's.
  mutants:
    - 'search.ts: return text[.toLowerCase() → ].toUpperCase();'

- reason: Ids are unique, so no two are ever equal.
  mutants:
    - 'search.ts: .sort((a, b) => (a.id <[ → =] b.id ? -1 : 1))'

- reason: sort looks only at the sign of a comparison.
  mutants:
    - 'search.ts: .sort((a, b) => (a.id < b.id ? -[1 → (2)] : 1))'
    - 'search.ts: .sort((a, b) => (a.id < b.id ? -1 : [1 → (2)]))'
