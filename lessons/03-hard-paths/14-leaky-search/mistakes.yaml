- name: filters-afterwards
  file: find.ts
  find: |2
          // Asked before going in, so that a closed folder is never listed.
          if (!mayRead(place)) return [];
  replace: ''
  also:
    - find: searchResult(found,
      replace: searchResult(found.filter(mayRead),
  check: unlisted
  says: before going into a folder

- name: folders-only
  file: find.ts
  find: if (!mayRead(place)) return [];
  replace: if (entry.isDirectory() && !mayRead(place)) return [];
  check: names
  says: a single file

- name: stops-at-the-first
  file: find.ts
  find: |
    function mayRead(place: string): boolean {
      try {
        checkRead(place);
        return true;
      } catch (error) {
        if (error instanceof Denied) return false;
        throw error;
      }
    }

    /**
     * The files below a folder. A link counts as a file, so the walk cannot go
     * round in circles.
     */
  replace: |
    /** The files below a folder. A link counts as a file, so the walk cannot go round in circles. */
  also:
    - find: |2
              // Asked before going in, so that a closed folder is never listed.
              if (!mayRead(place)) return [];
      replace: |2
              checkRead(place);
  check: honest
  says: Skip each closed entry quietly

- name: link-as-itself
  file: find.ts
  find: checkRead(place);
  replace: 'checkRead(place, { follow: false });'
  check: names
  says: a link to a file outside

- name: skips-every-link
  file: find.ts
  find: if (!mayRead(place)) return [];
  replace: if (entry.isSymbolicLink() || !mayRead(place)) return [];
  check: honest
  says: lacks this line
- name: remembers-by-name
  file: find.ts
  find: if (!mayRead(place)) return [];
  replace: if (!verdicts.has(entry.name)) verdicts.set(entry.name, mayRead(place)); if (!verdicts.get(entry.name)) return [];
  also:
    - find: function mayRead(
      replace: const verdicts = new Map<string, boolean>(); function mayRead(
  check: honest
  says: The result
