- name: checks-too-late
  file: move.ts
  find: |
    import path from 'node:path';
  replace: |
    import path from 'node:path';
    import { ROOT } from './config.ts';
  also:
    - find: |2
          // Otherwise a file that may not be read could be moved to where it may.
          checkRead(from, { follow: false });
          const target = checkWrite(to, { follow: false });
      replace: |2
          const target = path.resolve(ROOT, to);
    - find: fs.renameSync(source, target);
      replace: 'fs.renameSync(checkRead(source, { follow: false }), checkWrite(target));'
  check: hostile
  says: Not even its folders

- name: copy-rules
  file: move.ts
  find: |2
      const source = checkWrite(from, { follow: false });
      // Otherwise a file that may not be read could be moved to where it may.
      checkRead(from, { follow: false });
  replace: |2
      const source = checkRead(from, { follow: false });
  check: hostile
  says: source is read-only

- name: drops-the-checked-path
  file: move.ts
  find: |
    import path from 'node:path';
  replace: |
    import path from 'node:path';
    import { ROOT } from './config.ts';
  also:
    - find: |2
          const target = checkWrite(to, { follow: false });
      replace: |2
          checkWrite(to, { follow: false });
          const target = path.resolve(ROOT, to);
  check: honest
  says: the gate returns

- name: follows-the-destination
  file: move.ts
  find: 'const target = checkWrite(to, { follow: false });'
  replace: const target = checkWrite(to);
  check: hostile
  says: where it lies

- name: follows-the-link
  file: move.ts
  find: 'checkRead(from, { follow: false });'
  replace: checkRead(from);
  check: honest
  says: no check should follow it

- name: looks-first
  file: move.ts
  find: |
    import path from 'node:path';
  replace: |
    import path from 'node:path';
    import { ROOT } from './config.ts';
  also:
    - find: |2
          checkRead(from, { follow: false });
      replace: |2
          checkRead(from, { follow: false });
          if (fs.existsSync(path.resolve(ROOT, to)))
            throw new Error(`${to} already exists`);
  check: hostile
  says: before you look

- name: unreadable-source
  file: move.ts
  find: |2
      // Otherwise a file that may not be read could be moved to where it may.
      checkRead(from, { follow: false });
  replace: ''
  check: hostile
  says: may not be read

- name: replaces-a-dangling-link
  file: move.ts
  find: 'fs.lstatSync(target, { throwIfNoEntry: false })'
  replace: fs.existsSync(target)
  check: hostile
  says: the place is taken

- name: folders-before-the-read
  file: move.ts
  find: 'checkRead(from, { follow: false });'
  replace: |2-
    fs.mkdirSync(path.dirname(checkWrite(to, { follow: false })), { recursive: true });
      checkRead(from, { follow: false });
  check: hostile
  says: no folder may be made

- name: returns-nothing
  file: move.ts
  find: return `Moved ${from} to ${to}.`;
  replace: return undefined as never;
  check: honest
  says: Keep returning a string
