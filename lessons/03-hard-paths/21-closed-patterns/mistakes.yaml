- name: asked-text-only
  file: gate.ts
  find: 'isClosed(place) || '
  replace: ''
  check: matches
  says: The place where it lands does

- name: place-only
  file: gate.ts
  find: ' || isClosed(path.resolve(ROOT, asked))'
  replace: ''
  check: refusal
  says: own name is a match

- name: reads-only
  file: gate.ts
  find: if (isClosed(place) || isClosed(path.resolve(ROOT, asked)))
  replace: if (operation === 'read' && [place, path.resolve(ROOT, asked)].some(isClosed))
  check: matches
  says: closed to writing

- name: folds-everywhere
  file: closed-patterns.ts
  find: ' && ignoresCase(place)'
  replace: ''
  check: matches
  says: capitals make another name

- name: lower-cases-the-names
  file: closed-patterns.ts
  find: matchesFolded(globs, names)
  replace: matchesGlob(globs, names.map((name) => name.toLowerCase()))
  check: spellings
  says: Fold it too
