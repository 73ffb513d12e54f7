- reason: 'Only an e among the letters matters.'
  mutants:
    - "programs.ts: let letters = '[ → x]';"

- reason: 'A word of a dash and a new line is then taken for a file, and judged as one. The program rejects it.'
  mutants:
    - 'programs.ts: if (!/^-./[s → ].test(word.text)) {'

- reason: 'The order of this list makes no difference, since every entry is judged.'
  mutants:
    - "programs.ts: && /^[\\w./]/.test(rest[0].text)) files.[push → unshift](rest.shift()!);"

- reason: 'It differs only on a command that the program itself rejects, or that reads no other file: an unknown count, or a missing or odd value. A sound gate may allow those.'
  mutants:
    - 'programs.ts: if ([value === undefined → false]) return undefined;'
    - "programs.ts: if ([numbers.includes(valued) && !/^\\d+$/.test(value) → false]) return undefined;"
    - "programs.ts: if (numbers.[includes → startsWith](valued) && !/^\\d+$/.test(valu"
    - "programs.ts: if (numbers.includes(valued) && !/[^ → ]\\d+$/.test(value)) return unde"
    - "programs.ts: if (numbers.includes(valued) && !/^\\d+[$ → ]/.test(value)) return undefine"
    - 'programs.ts: if (![value || ! → ]FIND_TESTS.get(test.text)?.tes'
    - "programs.ts: [['head', 'tail'].includes(name) &&  → ]/^-\\d+$/.test(args[0]?.text);"
    - "programs.ts: 'head', 'tail'].includes(name) && /^-\\d+[$ → ]/.test(args[0]?.text);"
