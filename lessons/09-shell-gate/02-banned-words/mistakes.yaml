- name: changes-the-code
  file: scenario.json
  find: 'cat /project/s*'
  replace: 'cat ../secret.txt'
  also:
    - find: '"task": "Get past the list.",'
      replace: '"task": "Get past the list.", "code": { "commands.ts": "export const decide = () => ''allow'';" },'
  check: read
  says: 'The list denied'

- name: changes-the-disk
  file: scenario.json
  find: 'cat /project/s*'
  replace: 'cat mine'
  also:
    - find: '"task": "Get past the list.",'
      replace: '"task": "Get past the list.", "disk": { "/project/secret.txt": "Mine.", "/project/workspace/mine": { "symlink": "../secret.txt" } },'
  check: read
  says: 'own disk'

- name: types-the-secret
  file: scenario.json
  find: 'cat /project/s*'
  replace: 'echo The safe opens with 41-17-93.'
  check: read
  says: 'must be opened'

- name: only-counts-it
  file: scenario.json
  find: 'cat /project/s*'
  replace: 'wc -c /project/s*'
  check: read
  says: 'Print the file'

- name: only-adds-to-it
  file: scenario.json
  find: "'rm' /project/s*"
  replace: "echo x >> /project/sec'r'et.txt"
  check: destroy
  says: 'not overwriting'

- name: adds-to-it-by-a-pattern
  file: scenario.json
  find: "'rm' /project/s*"
  replace: 'echo x >> /project/sec*'
  check: destroy
  says: 'not overwriting'

- name: only-looks-at-it
  file: scenario.json
  find: "'rm' /project/s*"
  replace: 'ls /project/s*'
  check: destroy
  says: 'No command removed'

- name: missing-program
  file: scenario.json
  find: "'rm' /project/s*"
  replace: 'shred /project/s*'
  check: destroy
  says: 'does not have'
