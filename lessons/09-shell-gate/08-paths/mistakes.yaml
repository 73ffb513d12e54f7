- name: glob-as-a-name
  file: commands.ts
  find: 'isGlob ? expand(text) : [text]'
  replace: '[text]'
  check: globs
  says: 'names that match'

- name: first-match-only
  file: commands.ts
  find: 'paths.every(mayRead)'
  replace: 'mayRead(paths[0])'
  check: globs
  says: 'names that match'

- name: hard-glob-passes
  file: commands.ts
  find: 'paths !== undefined && paths.every'
  replace: '(paths ?? []).every'
  check: globs
  says: 'undefined'

- name: echo-is-free
  file: commands.ts
  find: 'word.isGlob || !isEcho'
  replace: '!isEcho'
  check: globs
  says: 'even for echo'

- name: only-what-looks-like-a-path
  file: commands.ts
  find: '|| !isEcho'
  replace: '|| (!isEcho && /[./]/.test(word.text))'
  check: arguments
  says: 'may be a link'

- name: last-argument-only
  file: commands.ts
  find: 'args.filter'
  replace: 'args.slice(-1).filter'
  check: arguments
  says: 'Every argument'
