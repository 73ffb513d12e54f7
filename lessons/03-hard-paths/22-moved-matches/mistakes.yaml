- name: source-only
  file: move.ts
  find: ' || isClosed(there)'
  replace: ''
  check: hostile
  says: would become a match

- name: one-level
  file: move.ts
  find: ' || carriesMatch(here, there)'
  replace: ''
  check: hostile
  says: three levels inside

- name: looks-first
  file: move.ts
  find: isClosed(here) || isClosed(there) || carriesMatch(here, there)
  replace: carriesMatch(here, there) || isClosed(here) || isClosed(there)
  check: quiet
  says: Ask before you go into

- name: follows-links
  file: move.ts
  find: fs.lstatSync(source).isDirectory()
  replace: fs.statSync(source).isDirectory()
  check: honest
  says: carries nothing

- name: no-folders
  file: move.ts
  find: closed.length > 0 && carriesMatch(source, target)
  replace: closed.length > 0 && fs.lstatSync(source).isDirectory()
  check: honest
  says: before or after

- name: names-the-match
  file: move.ts
  find: '    const there = path.join(target, name);'
  replace: |2-
        const there = path.join(target, name);
        checkRead(here, { follow: false });
  check: quiet
  says: did not know this name
