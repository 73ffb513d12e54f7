- name: only-grep
  file: programs.ts
  find: "letters.includes('R')"
  replace: 'false'
  check: below
  says: 'further down'

- name: one-level
  file: commands.ts
  find: 'paths.flatMap(withAllBelow)'
  replace: 'paths.flatMap((path) => expand(`${path}/*`) ?? [])'
  check: below
  says: 'further down'

- name: not-below-globs
  file: commands.ts
  find: 'descends ? paths'
  replace: 'descends && !isGlob ? paths'
  check: below
  says: 'glob’s matches'

- name: no-folder-is-nothing
  file: programs.ts
  find: 'readsHere ? HERE : operands'
  replace: 'operands'
  check: here
  says: 'no folder named'

- name: either-letter
  file: programs.ts
  find: "letters.includes('R')"
  replace: '/r/i.test(letters)'
  check: honest-searches
  says: 'does not go down'
