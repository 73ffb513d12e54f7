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
