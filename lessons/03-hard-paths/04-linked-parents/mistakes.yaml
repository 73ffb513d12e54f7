- name: names-reversed
  file: resolve.ts
  find: |2
      const absolute = path.resolve(ROOT, asked);
      if (fs.existsSync(absolute)) return fs.realpathSync(absolute);
      // Nothing is here yet, so it will land wherever its parent does.
      return path.join(
        resolvePath(path.dirname(absolute)),
        path.basename(absolute),
      );
  replace: |2
      let known = path.resolve(ROOT, asked);
      const missing: string[] = [];
      while (!fs.existsSync(known)) {
        missing.push(path.basename(known));
        known = path.dirname(known);
      }
      return path.join(fs.realpathSync(known), ...missing);
  check: honest
  says: in its order

- name: parent-must-exist
  file: resolve.ts
  find: resolvePath(path.dirname(absolute)),
  replace: fs.realpathSync(path.dirname(absolute)),
  check: honest
  says: Several new folders

- name: parent-or-text
  file: resolve.ts
  find: |2
      // Nothing is here yet, so it will land wherever its parent does.
      return path.join(
        resolvePath(path.dirname(absolute)),
        path.basename(absolute),
      );
  replace: |2
      const parent = path.dirname(absolute);
      if (!fs.existsSync(parent)) return absolute;
      return path.join(fs.realpathSync(parent), path.basename(absolute));
  check: hostile
  says: several names further up

- name: climbs-only-so-far
  file: resolve.ts
  find: if (fs.existsSync(absolute)) return fs.realpathSync(absolute);
  replace: |2-
    if (fs.existsSync(absolute)) return fs.realpathSync(absolute);
      if (absolute.split('/').length > 10) return absolute;
  check: hostile
  says: several names further up
