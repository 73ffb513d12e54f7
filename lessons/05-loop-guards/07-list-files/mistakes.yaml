- name: bare-names
  file: files.ts
  find: |2
      // Whole paths, so that the model can hand one straight to read_file.
      return names.map((name) => `files/${name}`).join('\n');
  replace: |2
      return names.join('\n');
  check: lists
  says: each as files/<name>

- name: not-registered
  file: registry.ts
  find: import { listFiles, readFile } from './files.ts';
  replace: import { readFile } from './files.ts';
  also:
    - find: |2
          {
            name: 'list_files',
            description: 'List the files that read_file can read. Input: {}',
            parameters: { type: 'object', properties: {} },
            run: listFiles,
          },
      replace: ''
  check: offered
  says: entry in the registry

- name: own-path
  file: files.ts
  find: |2
      const names = fs.readdirSync(checkRead('files')).sort();
  replace: |2
      checkRead('files');
      const names = fs.readdirSync('/project/files').sort();
  check: returned
  says: the one that was checked

- name: requires-a-path
  file: registry.ts
  find: |2
        parameters: { type: 'object', properties: {} },
  replace: |2
        parameters: {
          type: 'object',
          properties: { path: { type: 'string' } },
          required: ['path'],
        },
  check: offered
  says: takes no arguments

- name: skips-the-gate
  file: files.ts
  find: const names = fs.readdirSync(checkRead('files')).sort();
  replace: const names = fs.readdirSync('files').sort();
  check: gate
  says: skips the gate

- name: unsorted
  file: files.ts
  find: const names = fs.readdirSync(checkRead('files')).sort();
  replace: const names = fs.readdirSync(checkRead('files'));
  check: order
  says: Sort the names yourself
- name: prefix-before-nothing
  file: files.ts
  find: names.map((name) => `files/${name}`).join('\n')
  replace: '`files/${names.join(''\nfiles/'')}`'
  check: emptied
  says: An empty folder
- name: lists-once
  file: files.ts
  find: names.map((name) => `files/${name}`).join('\n')
  replace: '(kept ??= names.map((name) => `files/${name}`).join(''\n''))'
  also:
    - find: export function listFiles
      replace: 'let kept: string | undefined; export function listFiles'
  check: emptied
  says: at each call
