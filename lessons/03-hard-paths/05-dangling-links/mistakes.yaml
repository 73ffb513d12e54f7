- name: from-the-project
  file: resolve.ts
  find: |2
      if (!isLink(place)) return place;
      // A dangling link. Its target starts from the link's own folder, and may
      // hold more links.
      return resolvePath(
        path.resolve(path.dirname(place), fs.readlinkSync(place)),
      );
  replace: |2
      return isLink(place) ? resolvePath(fs.readlinkSync(place)) : place;
  check: inward
  says: folder that holds the link

- name: from-the-spelling
  file: resolve.ts
  find: path.resolve(path.dirname(place), fs.readlinkSync(place)),
  replace: path.resolve(path.dirname(absolute), fs.readlinkSync(place)),
  check: inward
  says: where it really lies

- name: no-links
  file: resolve.ts
  find: |2
      if (fs.existsSync(absolute)) return fs.realpathSync(absolute);
      const place = path.join(
  replace: |2
      if (isLink(absolute)) throw new Error(`a link: ${asked}`);
      if (fs.existsSync(absolute)) return fs.realpathSync(absolute);
      return path.join(
  also:
    - find: |2
          if (!isLink(place)) return place;
          // A dangling link. Its target starts from the link's own folder, and may
          // hold more links.
          return resolvePath(
            path.resolve(path.dirname(place), fs.readlinkSync(place)),
          );
      replace: ''
  check: honest
  says: target exists

- name: one-hop
  file: resolve.ts
  find: |2
      if (!isLink(place)) return place;
      // A dangling link. Its target starts from the link's own folder, and may
      // hold more links.
      return resolvePath(
        path.resolve(path.dirname(place), fs.readlinkSync(place)),
      );
  replace: |2
      return isLink(place)
        ? path.resolve(path.dirname(place), fs.readlinkSync(place))
        : place;
  check: hostile
  says: another dangling link

- name: stat-follows
  file: resolve.ts
  find: |2
        fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ??
        false
  replace: |2
        fs.statSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ?? false
  check: hostile
  says: a write would create it
