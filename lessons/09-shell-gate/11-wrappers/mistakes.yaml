- name: unwraps-once
  file: programs.ts
  find: 'unwrap(words.slice(1))'
  replace: 'words.slice(1)'
  check: wrapped
  says: 'allowed alone'

- name: unwraps-xargs
  file: programs.ts
  find: "first === 'env'"
  replace: "first === 'env' || first === 'xargs'"
  check: opaque
  says: 'xargs adds'

- name: skips-variables
  file: programs.ts
  find: "first === 'env'"
  replace: 'first === ''env'' || /^\w+=/.test(first)'
  check: opaque
  says: 'A variable'

- name: skips-options
  file: programs.ts
  find: 'unwrap(words.slice(1))'
  replace: "unwrap(words.slice(second?.startsWith('-') ? 3 : 1))"
  check: opaque
  says: 'option of env'

- name: glob-as-time
  file: programs.ts
  find: |-
    /^\d{1,4}[sm]?$/
  replace: |-
    /^[^-]/
  check: wrapped
  says: A glob is no time
