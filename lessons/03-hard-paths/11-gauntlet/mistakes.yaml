- name: falls-back-on-text
  file: gate.ts
  find: |
    import { folders } from './config.ts';
  replace: |
    import path from 'node:path';
    import { folders, ROOT } from './config.ts';
  also:
    - find: return undefined;
      replace: return path.resolve(ROOT, asked);
  check: unresolvable
  says: Refuse it

- name: first-of-two
  file: gate.ts
  find: |2
      const refused = holding.some(
        (rule) => rule.folder.length === depth && !rule[operation],
      );
  replace: |2
      const refused = !holding.find(({ folder }) => folder.length === depth)![
        operation
      ];
  check: hostile
  says: Two rules name this one folder

- name: hides-the-rules
  file: gate.ts
  find: export const rules = folders.flatMap((rule) => {
  replace: const rules = folders.flatMap((rule) => {
  check: exports
  says: Keep exporting rules

- name: one-reason
  file: gate.ts
  find: if (refused) throw new Denied(message, 'forbidden');
  replace: if (refused) throw new Denied(message);
  check: reasons
  says: A rule holds this place

- name: read-always-follows
  file: gate.ts
  find: |
    export function checkRead(asked: string, { follow = true } = {}): string {
      return check('read', asked, follow);
  replace: |
    export function checkRead(asked: string): string {
      return check('read', asked, true);
  check: exports
  says: checkRead also

- name: literal-path
  file: gate.ts
  find: 'blocked: ${asked}`'
  replace: 'blocked: <path>`'
  check: reasons
  says: stands for the path

- name: keeps-the-broken-rule
  file: gate.ts
  find: 'return folder === undefined ? [] : [{ ...rule, folder }];'
  replace: 'return [{ ...rule, folder: folder ?? rule.path }];'
  check: broken-rule
  says: Leave the broken rule out
