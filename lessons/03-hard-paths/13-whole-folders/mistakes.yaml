- name: destination-must-be-readable
  file: move.ts
  find: if (holdsBan(target, 'write'))
  replace: if (holdsBan(target, 'read') || holdsBan(target, 'write'))
  check: honest
  says: forbids only reading

- name: destination-prefix
  file: move.ts
  find: if (holdsBan(target, 'write'))
  replace: if (rules.some((rule) => !rule.write && rule.folder.startsWith(target)))
  check: honest
  says: same letters as the destination

- name: inside-out
  file: move.ts
  find: (rule) => !rule[operation] && isInside(place, rule.folder),
  replace: (rule) => !rule[operation] && isInside(rule.folder, place),
  check: hostile
  says: two levels inside

- name: no-folders
  file: move.ts
  find: |+
    /** Whether a rule somewhere inside this place forbids the operation. */
    function holdsBan(place: string, operation: 'read' | 'write'): boolean {
      return rules.some(
        (rule) => !rule[operation] && isInside(place, rule.folder),
      );
    }

  replace: ''
  also:
    - find: |2+
          // A folder takes its contents along, and the rules stay behind.
          if (holdsBan(source, 'read') || holdsBan(source, 'write')) {
            throw new Denied(`write blocked: ${from}`, 'forbidden');
          }
          if (holdsBan(target, 'write'))
            throw new Denied(`write blocked: ${to}`, 'forbidden');

      replace: |2
          if (fs.lstatSync(source).isDirectory())
            throw new Denied(`write blocked: ${from}`);
  check: honest
  says: forbids nothing

- name: shared-prefix
  file: move.ts
  find: import { isInside } from './resolve.ts';
  replace: ''
  also:
    - find: (rule) => !rule[operation] && isInside(place, rule.folder),
      replace: (rule) => !rule[operation] && rule.folder.startsWith(place),
  check: honest
  says: same letters

- name: source-only
  file: move.ts
  find: |2
      if (holdsBan(target, 'write'))
        throw new Denied(`write blocked: ${to}`, 'forbidden');
  replace: ''
  check: hostile
  says: inside the destination

- name: write-only
  file: move.ts
  find: if (holdsBan(source, 'read') || holdsBan(source, 'write')) {
  replace: if (holdsBan(source, 'write')) {
  check: hostile
  says: may not be read

- name: either-way-round
  file: move.ts
  find: isInside(place, rule.folder),
  replace: '(isInside(place, rule.folder) || isInside(rule.folder, place)),'
  check: honest
  says: lies above both ends

- name: only-rules-that-exist
  file: move.ts
  find: holdsBan(source, 'read') || holdsBan(source, 'write')
  replace: rules.some((rule) => !(rule.read && rule.write) && isInside(source, rule.folder) && fs.existsSync(rule.folder))
  check: hostile
  says: folder is missing
