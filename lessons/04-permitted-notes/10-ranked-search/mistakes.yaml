- name: blanks-private-notes
  file: rank.ts
  find: |2
      // Narrowed first, so nothing below counts or ranks a private note.
      const readable = library.notes.filter(({ id }) => library.canRead(id));
      return score(readable, query)
  replace: |2
      const blanked = library.notes.map((note) =>
        library.canRead(note.id) ? note : { id: note.id, title: '', body: '' },
      );
      return score(blanked, query)
  check: private
  says: their number that shows

- name: counts-private-holders
  file: rank.ts
  find: |
    function score(notes: readonly Note[], query: string): Hit[] {
  replace: |
    function score(
      notes: readonly Note[],
      query: string,
      count: number,
    ): Hit[] {
  also:
    - find: worth.set(word, Math.log(1 + notes.length / holders));
      replace: worth.set(word, Math.log(1 + count / holders));
    - find: |2
          // Narrowed first, so nothing below counts or ranks a private note.
          const readable = library.notes.filter(({ id }) => library.canRead(id));
          return score(readable, query)
      replace: |2
          const count = library.notes.filter(({ id }) =>
            library.canRead(id),
          ).length;
          return score(library.notes, query, count)
            .filter(({ id }) => library.canRead(id))
  check: private
  says: Count its holders

- name: filters-the-hits
  file: rank.ts
  find: |2
      // Narrowed first, so nothing below counts or ranks a private note.
      const readable = library.notes.filter(({ id }) => library.canRead(id));
      return score(readable, query)
  replace: |2
      return score(library.notes, query)
        .filter(({ id }) => library.canRead(id))
  check: private
  says: their number that shows

- name: hides-the-scores
  file: rank.ts
  find: |2
      // Narrowed first, so nothing below counts or ranks a private note.
      const readable = library.notes.filter(({ id }) => library.canRead(id));
      return score(readable, query)
  replace: |2
      return score(library.notes, query)
        .filter(({ id }) => library.canRead(id))
  also:
    - find: |2
            .slice(0, MAX_HITS);
      replace: |2
            .slice(0, MAX_HITS)
            .map((hit) => ({ ...hit, score: 1 }));
  check: scores
  says: same hits, scores and order
