- name: ignores-unknown-options
  file: programs.ts
  find: 'if (!match) return undefined;'
  replace: 'if (!match) continue;'
  check: options
  says: 'not in the table'

- name: first-letter-only
  file: programs.ts
  find: '(.*))?$`'
  replace: '(.*))?`'
  check: options
  says: 'not in the table'

- name: pattern-even-with-e
  file: programs.ts
  find: " && !letters.includes('e')"
  replace: ''
  check: operands
  says: 'With -e'

- name: always-takes-the-next-word
  file: programs.ts
  find: 'joined || rest.shift()?.text'
  replace: 'rest.shift()?.text ?? joined'
  check: operands
  says: 'With -e'

- name: drops-what-follows-dashes
  file: programs.ts
  find: '[...operands, ...rest]'
  replace: 'operands'
  check: operands
  says: 'After --'

- name: glob-as-a-pattern
  file: programs.ts
  find: "args.filter((word) => word.isGlob);\n  return globs"
  replace: "args.slice(0, 0);\n  return globs"
  check: operands
  says: 'only where a file goes'

- name: not-is-a-folder
  file: programs.ts
  find: |-
    /^[\w./]/
  replace: |-
    /^[^-]/
  check: options
  says: however harmless
