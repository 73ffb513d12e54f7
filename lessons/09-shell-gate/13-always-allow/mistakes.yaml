- name: by-prefix
  file: permit.ts
  find: 'always.has(command)'
  replace: '[...always].some((each) => command.startsWith(each))'
  check: exact
  says: 'never saw'

- name: tidies-spaces
  file: permit.ts
  find: 'always.has(command)'
  replace: 'always.has(command.replace(/\s+/g, '' ''))'
  check: exact
  says: 'never saw'

- name: remembers-once
  file: permit.ts
  find: "answer === 'always'"
  replace: "answer !== 'no'"
  check: remembers
  says: 'covers one run'

- name: memory-first
  file: permit.ts
  find: 'const decision ='
  replace: "if (always.has(command)) return true;\n  const decision ="
  check: deny-wins
  says: 'Ask decide first'

- name: shows-the-start
  file: permit.ts
  find: 'askPerson(command)'
  replace: 'askPerson(command.slice(0, 12))'
  check: exact
  says: 'as it is'

- name: remembers-the-first-line
  file: permit.ts
  find: |-
    always.has(command)
  replace: |-
    [...always].some((each) => each.split('\n')[0] === command.split('\n')[0])
  check: whole
  says: Compare all of it
