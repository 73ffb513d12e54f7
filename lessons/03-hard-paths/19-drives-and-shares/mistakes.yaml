- name: relative-without-dots
  file: resolve.ts
  find: '  const isRoot = folder.endsWith(path.sep);'
  replace: |2-
      if (WINDOWS) return path.relative(folder, place).split(path.sep)[0] !== '..';
      const isRoot = folder.endsWith(path.sep);
  check: drives
  says: gives no “..”

- name: refuses-backslashes
  file: resolve.ts
  find: '  let links = 0;'
  replace: |2-
      if (asked.includes('\\')) throw new Error('a backslash');
      let links = 0;
  check: separators
  says: both \ and /

- name: backslashes-everywhere
  file: resolve.ts
  find: .split(path.sep);
  replace: .split(/[\\/]/);
  check: separators
  says: This is Linux

- name: link-stays-on-its-drive
  file: resolve.ts
  find: place = from;
  replace: place = path.parse(place).root || from;
  check: drives
  says: starts from another drive

- name: any-share
  file: windows-paths.ts
  find: '&& !isKnown'
  replace: '&& !isKnown && root.includes("?")'
  check: shares
  says: already called on that server

- name: no-share
  file: windows-paths.ts
  find: ' && !isKnown'
  replace: ''
  check: shares
  says: A rule opens this share

- name: rules-by-slashes
  file: move.ts
  find: isInside(place, rule.folder)
  replace: rule.folder.toLowerCase().startsWith(`${place}/`.toLowerCase())
  check: tools
  says: move.ts has to compare
