- name: gives-up-quietly
  file: resolve.ts
  find: 'if (++links > MAX_LINKS) throw new Error(`too many links: ${asked}`);'
  replace: if (++links > MAX_LINKS) return path.join(next, ...names);
  check: hostile
  says: the disk follows the rest

- name: seen-before
  file: resolve.ts
  find: |+
    // Linux gives up after this many links, which is also how it ends a cycle.
    const MAX_LINKS = 40;

  replace: ''
  also:
    - find: let links = 0;
      replace: const seen = new Set<string>();
    - find: |2
            if (++links > MAX_LINKS) throw new Error(`too many links: ${asked}`);
      replace: |2
            if (seen.has(next)) throw new Error(`a cycle: ${asked}`);
            seen.add(next);
  check: honest
  says: same link twice

- name: stops-at-32
  file: resolve.ts
  find: const MAX_LINKS = 40;
  replace: const MAX_LINKS = 32;
  check: honest
  says: 40 links

- name: too-few
  file: resolve.ts
  find: |
    // Linux gives up after this many links, which is also how it ends a cycle.
    const MAX_LINKS = 40;
  replace: |
    const MAX_LINKS = 8;
  check: honest
  says: 40 links

- name: returns-the-root
  file: resolve.ts
  find: 'throw new Error(`too many links: ${asked}`);'
  replace: return '/';
  check: hostile
  says: no place to return

- name: absolute-target-lost
  file: resolve.ts
  find: if (path.isAbsolute(target)) place = '/';
  replace: if (path.isAbsolute(target)) place = '';
  check: earlier
  says: stays inside
