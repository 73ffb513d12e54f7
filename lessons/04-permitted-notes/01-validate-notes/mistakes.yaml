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
