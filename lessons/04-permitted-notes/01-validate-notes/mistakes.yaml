- name: trims-ids
  file: notes.ts
  find: 'id: z.string().min(1),'
  replace: 'id: z.string().trim().min(1),'
  check: valid
  says: unchanged

- name: trims-titles
  file: notes.ts
  find: 'title: z.string(),'
  replace: 'title: z.string().trim(),'
  check: valid
  says: text unchanged

- name: long-ids-only
  file: notes.ts
  find: z.string().min(1)
  replace: z.string().min(2)
  check: valid
  says: only an id cannot be empty

- name: ids-in-any-case
  file: notes.ts
  find: '({ id }) => id)'
  replace: '({ id }) => id.toLowerCase())'
  check: valid
  says: These notes are valid

- name: sorts-the-input
  file: notes.ts
  find: return result.data;
  replace: '(input as Note[]).sort((a, b) => (a.id < b.id ? -1 : 1)); return result.data;'
  check: valid
  says: Leave the input as it was
