- name: cuts-in-silence
  file: bound.ts
  find: 'wholeLines ? kept + note : `${kept}\n${note}`'
  replace: kept
  check: lines
  says: add the note

- name: cuts-mid-line
  file: bound.ts
  find: head.slice(0, head.lastIndexOf('\n') + 1)
  replace: "''"
  check: lines
  says: whole lines

- name: newline-is-free
  file: bound.ts
  find: head.slice(0, head.lastIndexOf('\n') + 1)
  replace: result.slice(0, result.lastIndexOf('\n', MAX_RESULT) + 1)
  check: lines
  says: its newline does too

- name: counts-a-last-empty-line
  file: bound.ts
  find: splitLines(rest).length
  replace: rest.split('\n').length
  check: lines
  says: final newline

- name: splits-an-emoji
  file: bound.ts
  find: head.replace(/\p{Surrogate}$/u, '')
  replace: head
  check: one-line
  says: would split the emoji

- name: splits-a-whole-emoji
  file: bound.ts
  find: /\p{Surrogate}$/u
  replace: /[\uD800-\uDFFF]$/
  check: one-line
  says: so it stays
