- name: camel-case
  file: registry.ts
  find: "name: 'write_file',"
  replace: "name: 'writeFile',"
  check: offered
  says: letter for letter

- name: copied-description
  file: registry.ts
  find: |2
        description:
          'Create a text file in the project, or replace the whole of one.',
  replace: |2
        description: 'Read a text file in the project.',
  check: offered
  says: by their descriptions

- name: empty-by-default
  file: registry.ts
  find: |2
          writeFile(stringArg(args, 'path'), stringArg(args, 'text')),
  replace: |2
          writeFile(
            stringArg(args, 'path'),
            (args as { text?: string }).text ?? '',
          ),
  check: arguments
  says: could wipe a file

- name: optional-text
  file: registry.ts
  find: "required: ['path', 'text'],"
  replace: "required: ['path'],"
  check: offered
  says: both are required

- name: swaps-arguments
  file: registry.ts
  find: writeFile(stringArg(args, 'path'), stringArg(args, 'text')),
  replace: writeFile(stringArg(args, 'text'), stringArg(args, 'path')),
  check: runs
  says: the path first

- name: unchecked-text
  file: registry.ts
  find: stringArg(args, 'text')
  replace: '(args as { text: string }).text'
  check: arguments
  says: Check each argument

- name: refuses-empty-text
  file: registry.ts
  find: if (typeof value !== 'string')
  replace: if (typeof value !== 'string' || !value)
  check: runs
  says: An empty string is text too
