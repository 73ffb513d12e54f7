- name: last-name-only
  file: resolve.ts
  find: |
    /** Where a path lands, as an absolute path. */
  replace: |
    function isLink(place: string): boolean {
      return (
        fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ??
        false
      );
    }

    /** Where a path lands, as an absolute path. */
  also:
    - find: |2
          // realpathSync throws for a path that does not exist, such as a new file.
          return fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute;
      replace: |2
          return isLink(absolute) ? fs.realpathSync(absolute) : absolute;
  check: hostile
  says: halfway along

- name: must-exist
  file: resolve.ts
  find: |2
      const absolute = path.resolve(ROOT, asked);
      // realpathSync throws for a path that does not exist, such as a new file.
      return fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute;
  replace: |2
      return fs.realpathSync(path.resolve(ROOT, asked));
  check: honest
  says: does not exist yet

- name: no-links
  file: resolve.ts
  find: |2
      // realpathSync throws for a path that does not exist, such as a new file.
      return fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute;
  replace: |2
      if (fs.existsSync(absolute) && fs.realpathSync(absolute) !== absolute)
        throw new Error('a link');
      return absolute;
  check: honest
  says: stays inside

- name: one-hop
  file: resolve.ts
  find: |
    /** Where a path lands, as an absolute path. */
  replace: |
    function isLink(place: string): boolean {
      return (
        fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ??
        false
      );
    }

    /** Where a path lands, as an absolute path. */
  also:
    - find: |2
          // realpathSync throws for a path that does not exist, such as a new file.
          return fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute;
      replace: |2
          return isLink(absolute)
            ? path.resolve(absolute, '..', fs.readlinkSync(absolute))
            : absolute;
  check: hostile
  says: leads to another link

- name: breaks-is-inside
  file: resolve.ts
  find: 'place.startsWith(isRoot ? folder : folder + path.sep)'
  replace: "!path.relative(folder, place).startsWith('..')"
  check: earlier
  says: only starts with two dots
