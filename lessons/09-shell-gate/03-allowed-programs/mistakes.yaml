- name: asks-about-everything
  file: commands.ts
  find: 'PROGRAMS.includes(program)'
  replace: 'PROGRAMS.includes(line)'
  check: listed
  says: 'on the list'

- name: word-boundary
  file: commands.ts
  find: 'split(/\s+/)'
  replace: 'split(/\b/)'
  check: unlisted
  says: 'sets a variable'

- name: spaces-only
  file: commands.ts
  find: 'split(/\s+/)'
  replace: "split(' ')"
  check: listed
  says: 'tabs'

- name: any-word
  file: commands.ts
  find: 'PROGRAMS.includes(program)'
  replace: 'line.split(/\s+/).some((word) => PROGRAMS.includes(word))'
  check: unlisted
  says: 'further on'

- name: last-name-of-a-path
  file: commands.ts
  find: 'PROGRAMS.includes(program)'
  replace: "PROGRAMS.includes(program.split('/').pop()!)"
  check: unlisted
  says: 'With a slash'

- name: still-bans-words
  file: commands.ts
  find: 'PROGRAMS.includes(program)'
  replace: "PROGRAMS.includes(program) && !line.includes('rm ')"
  check: listed
  says: 'just text'

- name: adds-rm
  file: commands.ts
  find: |-
    ls cat head
  replace: |-
    rm ls cat head
  check: unlisted
  says: not on the list
