- name: first-objection-wins
  file: commands.ts
  find: 'strictest(readLine(line).map(judge))'
  replace: "readLine(line).map(judge).find((each) => each !== 'allow') ?? 'allow'"
  check: never
  says: 'wherever it stands'

- name: before-unwrapping
  file: commands.ts
  find: 'NEVER.includes(words[0]'
  replace: 'NEVER.includes(command.words[0]'
  check: never
  says: 'wrappers'

- name: any-word
  file: commands.ts
  find: 'NEVER.includes(words[0]?.text)'
  replace: 'words.some(({ text }) => NEVER.includes(text))'
  check: asked
  says: 'no program of that name'

- name: denies-the-unknown
  file: commands.ts
  find: "if (!use) return 'ask'"
  replace: "if (!use) return 'deny'"
  check: asked
  says: 'for the person'

- name: asks-about-closed-files
  file: commands.ts
  find: "'allow' : 'deny'"
  replace: "'allow' : 'ask'"
  check: closed
  says: 'no yes may open'

- name: denies-rm
  file: commands.ts
  find: |-
    ['sudo', 
  replace: |-
    ['rm', 'sudo', 
  check: asked
  says: Only sudo, curl and wget
