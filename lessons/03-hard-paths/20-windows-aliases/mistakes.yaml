- name: refuses-every-tilde
  file: windows-paths.ts
  find: if (!/~\d/.test(path.basename(place))) return place;
  replace: if (place.includes('~')) throw new Error('a tilde');
  check: short-names
  says: its real name

- name: refuses-by-looks
  file: windows-paths.ts
  find: if (!found) return place;
  replace: if (!found) throw new Error('it looks like a short name');
  check: short-names
  says: short for nothing

- name: only-number-one
  file: windows-paths.ts
  find: /~\d/
  replace: /~1/
  check: short-names
  says: need not be 1

- name: plain-realpath
  file: windows-paths.ts
  find: fs.realpathSync.native(place)
  replace: fs.realpathSync(place)
  check: short-names
  says: short name of a closed file

- name: last-name-only
  file: resolve.ts
  find: WINDOWS ? withLongName(next)
  replace: WINDOWS && names.length === 0 ? withLongName(next)
  check: short-names
  says: short name of a closed folder

- name: takes-the-target
  file: windows-paths.ts
  find: 'if (found.isSymbolicLink()) throw new Error(`a short name: ${place}`);'
  replace: ''
  check: link
  says: remove the target

- name: only-the-data-stream
  file: windows-paths.ts
  find: whole.includes(':', root.length)
  replace: /::\$DATA$/i.test(whole)
  check: streams
  says: stream of any name

- name: refuses-every-colon
  file: windows-paths.ts
  find: whole.includes(':', root.length)
  replace: text.includes(':')
  check: streams
  says: colon of a drive
