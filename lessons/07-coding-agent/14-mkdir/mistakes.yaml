- name: does-not-follow
  file: mkdir.ts
  find: 'fs.mkdirSync(checkWrite(path), { recursive: true });'
  replace: 'fs.mkdirSync(checkWrite(path, { follow: false }), { recursive: true });'
  check: gate
  says: follow links

- name: makes-the-spelling
  file: mkdir.ts
  find: |2
        fs.mkdirSync(checkWrite(path), { recursive: true });
  replace: |2
        checkWrite(path);
        fs.mkdirSync(path, { recursive: true });
  check: gate
  says: as it is spelled

- name: no-parents
  file: mkdir.ts
  find: 'fs.mkdirSync(checkWrite(path), { recursive: true });'
  replace: fs.mkdirSync(checkWrite(path));
  check: makes
  says: missing parents

- name: not-registered
  file: registry.ts
  find: import { mkdirTool } from './mkdir.ts';
  replace: ''
  also:
    - find: |
        export const tools: Tool[] = [
          listTool,
          ...reading,
          editTool,
          deleteTool,
          mkdirTool,
        ];
      replace: |
        export const tools: Tool[] = [listTool, ...reading, editTool, deleteTool];
  check: offered
  says: mkdir belongs

- name: read-gate
  file: mkdir.ts
  find: import { checkWrite } from './gate.ts';
  replace: import { checkRead } from './gate.ts';
  also:
    - find: 'fs.mkdirSync(checkWrite(path), { recursive: true });'
      replace: 'fs.mkdirSync(checkRead(path), { recursive: true });'
  check: gate
  says: is a write
