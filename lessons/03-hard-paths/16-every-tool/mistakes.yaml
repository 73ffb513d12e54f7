- name: destination-only
  file: move.ts
  find: import { checkRead, Denied, rules } from './gate.ts';
  replace: import { checkRead, checkWrite, Denied, rules } from './gate.ts';
  also:
    - find: 'const source = checkChange(from, { follow: false });'
      replace: 'const source = checkWrite(from, { follow: false });'
  check: hostile
  says: source of a move

- name: drops-follow
  file: delete.ts
  find: 'const place = checkChange(asked, { follow: false });'
  replace: const place = checkChange(asked);
  check: honest
  says: only a link

- name: forgets-delete
  file: delete.ts
  find: import { checkChange } from './protect.ts';
  replace: import { checkWrite } from './gate.ts';
  also:
    - find: 'const place = checkChange(asked, { follow: false });'
      replace: 'const place = checkWrite(asked, { follow: false });'
  check: hostile
  says: Deleting the settings

- name: source-only
  file: move.ts
  find: import { checkRead, Denied, rules } from './gate.ts';
  replace: import { checkRead, checkWrite, Denied, rules } from './gate.ts';
  also:
    - find: 'const target = checkChange(to, { follow: false });'
      replace: 'const target = checkWrite(to, { follow: false });'
  check: hostile
  says: destination of this move

- name: no-question
  file: delete.ts
  find: if (asksBeforeDelete()) await approve(`Delete ${place}?`);
  replace: ''
  check: earlier
  says: has to be asked
