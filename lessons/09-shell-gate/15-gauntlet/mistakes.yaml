- name: typed-globs-only
  file: commands.ts
  find: 'paths.some(looksLikeOption)'
  replace: 'looksLikeOption(text)'
  check: matched
  says: 'takes it for an option'

- name: name-as-typed
  file: commands.ts
  find: '.map(realName)'
  replace: ''
  check: made
  says: 'When decide looks'

- name: last-name-as-typed
  file: commands.ts
  find: '.map(realName)'
  replace: ".map((path) => path.split('/').pop()!)"
  check: made
  says: 'through a link'

- name: any-dash
  file: commands.ts
  find: "name.startsWith('-')"
  replace: "name.includes('-')"
  check: matched
  says: 'No path'

- name: first-match-only
  file: commands.ts
  find: |-
    paths.some(looksLikeOption)
  replace: |-
    looksLikeOption(paths[0])
  check: matched
  says: takes it for an option
