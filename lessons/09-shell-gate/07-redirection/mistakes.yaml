- name: tidies-the-path
  file: paths.ts
  find: '`workspace/${asked}`'
  replace: "path.join('workspace', asked)"
  also:
    - find: 'import { checkRead'
      replace: "import path from 'node:path';\nimport { checkRead"
  check: targets
  says: 'link is followed'

- name: always-from-the-workspace
  file: paths.ts
  find: "asked.startsWith('/') ? asked : "
  replace: ''
  check: targets
  says: 'starts with /'

- name: null-as-a-prefix
  file: paths.ts
  find: 'asked === NOWHERE'
  replace: 'asked.startsWith(NOWHERE)'
  check: targets
  says: '/dev/null itself'

- name: reads-are-free
  file: commands.ts
  find: 'if (!command.reads.every(mayRead)) return false;'
  replace: ''
  check: arrows
  says: 'is read'

- name: last-write-only
  file: commands.ts
  find: 'command.writes.every'
  replace: 'command.writes.slice(-1).every'
  check: arrows
  says: 'Each redirection'

- name: write-judged-as-read
  file: commands.ts
  find: 'writes.every(mayWrite)'
  replace: 'writes.every(mayRead)'
  check: targets
  says: 'checkWrite'

- name: glob-as-a-name
  file: read-line.ts
  find: '!file || file.isGlob'
  replace: '!file'
  check: targets
  says: 'matching name'

- name: trusts-the-workspace-prefix
  file: paths.ts
  find: |-
    asked === NOWHERE
  replace: |-
    asked === NOWHERE || asked.startsWith('/project/workspace/')
  check: targets
  says: Only the path gate

- name: ends-with-dev-null
  file: paths.ts
  find: |-
    asked === NOWHERE
  replace: |-
    asked.endsWith(NOWHERE)
  check: targets
  says: Only /dev/null itself
