- name: follows-nothing
  file: resolve.ts
  find: if (!isLink(next) || (names.length === 0 && !follow)) {
  replace: if (!isLink(next) || !follow) {
  check: hostile
  says: a folder on the way

- name: glues-the-name
  file: resolve.ts
  find: |2
      const names = (path.isAbsolute(asked) ? asked : `${ROOT}/${asked}`)
  replace: |2
      if (!follow)
        return `${resolvePath(path.dirname(asked))}/${path.basename(asked)}`;
      const names = (path.isAbsolute(asked) ? asked : `${ROOT}/${asked}`)
  also:
    - find: if (!isLink(next) || (names.length === 0 && !follow)) {
      replace: if (!isLink(next)) {
  check: last-dots
  says: leads out

- name: last-by-name
  file: resolve.ts
  find: |2
        if (!isLink(next) || (names.length === 0 && !follow)) {
  replace: |2
        if (
          !isLink(next) ||
          (path.basename(next) === path.basename(asked) && !follow)
        ) {
  check: hostile
  says: same name

- name: never-follows-last
  file: resolve.ts
  find: if (!isLink(next) || (names.length === 0 && !follow)) {
  replace: if (!isLink(next) || names.length === 0) {
  check: earlier
  says: a link to a file outside

- name: tidies-first
  file: resolve.ts
  find: |2
      const names = (path.isAbsolute(asked) ? asked : `${ROOT}/${asked}`)
  replace: |2
      if (!follow) {
        const tidy = path.resolve(ROOT, asked);
        return path.join(resolvePath(path.dirname(tidy)), path.basename(tidy));
      }
      const names = (path.isAbsolute(asked) ? asked : `${ROOT}/${asked}`)
  also:
    - find: if (!isLink(next) || (names.length === 0 && !follow)) {
      replace: if (!isLink(next)) {
  check: honest
  says: cancel it as text
