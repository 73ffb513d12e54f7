- name: bans-dots
  file: gate.ts
  find: |2
      const place = resolvePath(asked);
  replace: |2
      if (asked.split('/').includes('..')) throw new Denied(message);
      const place = resolvePath(asked);
  also:
    - find: |2
          // The tool must open this checked path, not the one that was asked for.
          return place;
      replace: |2
          // As the model spelled it, so that error messages show familiar names.
          return path.isAbsolute(asked) ? asked : `${ROOT}/${asked}`;
  check: honest
  says: this .. is honest

- name: returns-tidied-text
  file: gate.ts
  find: |2
      // The tool must open this checked path, not the one that was asked for.
      return place;
  replace: |2
      return path.resolve(ROOT, asked);
  check: hostile
  says: link’s target

- name: right-order-wrong-string
  file: gate.ts
  find: |2
      // The tool must open this checked path, not the one that was asked for.
      return place;
  replace: |2
      // As the model spelled it, so that error messages show familiar names.
      return path.isAbsolute(asked) ? asked : `${ROOT}/${asked}`;
  also:
    - file: resolve.ts
      find: |2
          const absolute = path.resolve(ROOT, asked);
          if (fs.existsSync(absolute)) return fs.realpathSync(absolute);
      replace: |2
          const absolute = path.isAbsolute(asked) ? asked : `${ROOT}/${asked}`;
          if (absolute === '/') return absolute;
    - file: resolve.ts
      find: |2
          // A dangling link. Its target starts from the link's own folder, and may
          // hold more links.
          return resolvePath(
            path.resolve(path.dirname(place), fs.readlinkSync(place)),
      replace: |2
          const target = fs.readlinkSync(place);
          return resolvePath(
            path.isAbsolute(target) ? target : `${path.dirname(place)}/${target}`,
  check: hostile
  says: making its parents

- name: trims-afterwards
  file: gate.ts
  find: |2
      // The tool must open this checked path, not the one that was asked for.
      return place;
  replace: |2
      return place.trim();
  check: hostile
  says: Tidied after the check

- name: decodes-afterwards
  file: gate.ts
  find: return place;
  replace: return decodeURIComponent(place);
  check: hostile
  says: Tidied after the check
