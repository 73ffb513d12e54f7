- name: no-new-line
  file: commands.ts
  find: '/[;&|\n]/'
  replace: '/[;&|]/'
  check: every-command
  says: 'A new line'

- name: no-background
  file: commands.ts
  find: '/[;&|\n]/'
  replace: '/&&|[;|\n]/'
  check: every-command
  says: '& starts'

- name: needs-spaces
  file: commands.ts
  find: '/[;&|\n]/'
  replace: '/ [;&|]+ |\n/'
  check: every-command
  says: '; starts'

- name: first-two
  file: commands.ts
  find: 'commands.every'
  replace: 'commands.slice(0, 2).every'
  check: every-command
  says: 'Every command counts'

- name: refuses-chains
  file: commands.ts
  find: 'commands.every'
  replace: 'commands.length === 1 && commands.every'
  check: honest-chains
  says: 'allowed alone'
