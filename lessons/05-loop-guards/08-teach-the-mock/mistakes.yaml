- name: by-name
  file: find.ts
  find: |2
        const text = yield { tool: 'read_file', args: { path } };
        if (!failed(text) && text.includes(word)) return path;
  replace: |2
        if (path.includes(word)) return path;
  check: finds
  says: not its name

- name: first-file-only
  file: find.ts
  find: |2
      for (const path of listing.split('\n').filter(Boolean)) {
        const text = yield { tool: 'read_file', args: { path } };
        if (!failed(text) && text.includes(word)) return path;
      }
      return `No file mentions ${word}.`;
  replace: |2
      const [path] = listing.split('\n');
      const text = yield { tool: 'read_file', args: { path } };
      return !failed(text) && text.includes(word)
        ? path
        : `No file mentions ${word}.`;
  check: finds
  says: any listed file

- name: trusts-errors
  file: find.ts
  find: if (!failed(text) && text.includes(word)) return path;
  replace: if (text.includes(word)) return path;
  check: unreadable
  says: An error is not the text

- name: trusts-refusals
  file: find.ts
  find: '!failed(text) &&'
  replace: "!text.startsWith('ERROR') &&"
  check: unreadable
  says: An error is not the text

- name: literal-placeholder
  file: find.ts
  find: '`No file mentions ${word}.`'
  replace: "'No file mentions <word>.'"
  check: none
  says: stands for the word
- name: splits-on-spaces
  file: find.ts
  find: listing.split('\n')
  replace: listing.split(/\s+/)
  check: plain
  says: may hold a space
- name: words-between-spaces
  file: find.ts
  find: text.includes(word)
  replace: text.split(/\s+/).includes(word)
  check: plain
  says: Punctuation
- name: lowers-one-side
  file: find.ts
  find: text.includes(word)
  replace: text.toLowerCase().includes(word)
  check: plain
  says: same capitals
- name: word-as-regex
  file: find.ts
  find: text.includes(word)
  replace: new RegExp(word).test(text)
  check: plain
  says: stands for itself
