- name: cuts-at-the-copys-index
  file: replace.ts
  find: const start = realIndex(text, found);
  replace: const start = found;
  check: mixed
  says: both of its ends

- name: moves-the-start-only
  file: replace.ts
  find: realIndex(text, found + wanted.length)
  replace: start + wanted.length
  check: mixed
  says: both of its ends

- name: saves-the-copy
  file: replace.ts
  find: text.slice(0, start) + fitted + text.slice(end)
  replace: toLf(text.slice(0, start) + fitted + text.slice(end))
  check: mixed
  says: Only the match may change

- name: old-text-as-sent
  file: replace.ts
  find: toLf(oldText)
  replace: oldText
  check: mixed
  says: on both sides

- name: one-ending-for-the-match
  file: replace.ts
  find: fitEndings(text, start, end, newText)
  replace: newText.replace(/\r?\n/g, /\r?\n/.exec(text.slice(start))?.[0] ?? '\n')
  check: quoted
  says: keeps its own ending

- name: counts-in-the-file
  file: replace.ts
  find: found !== plain.lastIndexOf(wanted)
  replace: text.indexOf(oldText) !== text.lastIndexOf(oldText)
  check: mixed-twice
  says: cannot tell these two places apart
