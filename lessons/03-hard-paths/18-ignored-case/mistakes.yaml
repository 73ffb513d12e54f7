- name: folds-everywhere
  file: resolve.ts
  find: if (fold(a) !== fold(b)) return false;
  replace: if (a) return fold(a) === fold(b);
  check: disk
  says: tells spellings apart, so this is another folder

- name: goes-by-the-system
  file: resolve.ts
  find: if (fold(a) !== fold(b)) return false;
  replace: if (a) return process.platform !== 'linux' && fold(a) === fold(b);
  check: disk
  says: Ask the disk

- name: lower-case-only
  file: resolve.ts
  find: if (fold(a) !== fold(b)) return false;
  replace: if (a.toLowerCase() !== b.toLowerCase()) return false;
  check: spellings
  says: an e and an accent

- name: only-what-exists
  file: resolve.ts
  find: if (atA || atB) return isOneFile(atA, atB);
  replace: if (a) return Boolean(atA) && isOneFile(atA, atB);
  check: spellings
  says: does not exist yet

- name: returns-it-folded
  file: gate.ts
  find: '  return place;'
  replace: '  return ignoresCase(place) ? place.toLowerCase() : place;'
  also:
    - find: import { depthOf }
      replace: import { depthOf, ignoresCase }
  check: spellings
  says: does not exist yet

- name: longest-wins
  file: gate.ts
  find: import { depthOf } from './spelling.ts';
  replace: 'const depthOf = (folder: string) => folder.length;'
  check: depth
  says: Count names

- name: settings-by-text
  file: protect.ts
  find: isInside(place, settingsPlace())
  replace: '`${settingsPlace()}/`.startsWith(`${place}/`)'
  check: tools
  says: protect.ts has to compare

- name: rules-by-text
  file: move.ts
  find: isInside(place, rule.folder)
  replace: rule.folder.startsWith(place + path.sep)
  check: tools
  says: move.ts has to compare
