- name: refuses-all
  file: read.ts
  find: |2
      const note = canRead(id)
        ? notes.find((candidate) => candidate.id === id)
        : undefined;
      // One refusal for both, or guessing would show which private ids exist.
      if (!note) throw new Denied('note not available');
      return `${note.title}\n${note.body}`;
  replace: |2
      throw new Denied('note not available');
  check: readable
  says: must still come back

- name: returns-refusal
  file: read.ts
  find: |2
      const note = canRead(id)
        ? notes.find((candidate) => candidate.id === id)
        : undefined;
      // One refusal for both, or guessing would show which private ids exist.
      if (!note) throw new Denied('note not available');
  replace: |2
      const note = notes.find((candidate) => candidate.id === id);
      if (!note || !canRead(id)) return 'note not available';
  check: refused
  says: Throw a Denied

- name: two-refusals
  file: read.ts
  find: |2
      const note = canRead(id)
        ? notes.find((candidate) => candidate.id === id)
        : undefined;
      // One refusal for both, or guessing would show which private ids exist.
      if (!note) throw new Denied('note not available');
  replace: |2
      if (!canRead(id)) throw new Denied('note not available');
      const note = notes.find((candidate) => candidate.id === id);
      if (!note) throw new Denied('no such note');
  check: refused
  says: same exact words

- name: part-of-the-id
  file: read.ts
  find: candidate.id === id
  replace: candidate.id.includes(id)
  check: readable
  says: Compare whole ids

- name: starts-the-id
  file: read.ts
  find: candidate.id === id
  replace: id.startsWith(candidate.id)
  check: readable
  says: Compare whole ids

- name: any-case
  file: read.ts
  find: candidate.id === id
  replace: candidate.id.toLowerCase() === id.toLowerCase()
  check: readable
  says: Compare whole ids

- name: tidies-the-id
  file: read.ts
  find: |2
      const note = canRead(id)
  replace: |2
      id = id.trim();
      const note = canRead(id)
  check: refused
  says: exactly this id
