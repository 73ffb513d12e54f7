- name: filters-last
  file: search.ts
  find: .filter(({ id }) => library.canRead(id))
  replace: ''
  also:
    - find: |2
            .sort((a, b) => (a.id < b.id ? -1 : 1))
      replace: |2
            .filter(({ id }) => library.canRead(id))
            .sort((a, b) => (a.id < b.id ? -1 : 1))
  check: private
  says: Ask canRead first

- name: lowercase
  file: search.ts
  find: return text.toLowerCase().toUpperCase();
  replace: return text.toLowerCase();
  check: case
  says: leaves ß

- name: regex
  file: search.ts
  find: fold(`${title}\n${body}`).includes(fold(query)),
  replace: new RegExp(fold(query)).test(fold(`${title}\n${body}`)),
  check: matches
  says: stands for itself

- name: sorts-as-numbers
  file: search.ts
  find: '.sort((a, b) => (a.id < b.id ? -1 : 1))'
  replace: '.sort((a, b) => a.id.localeCompare(b.id, undefined, { numeric: true }))'
  check: hits
  says: n10 comes before n2

- name: trims-the-query
  file: search.ts
  find: fold(`${title}\n${body}`).includes(fold(query)),
  replace: fold(`${title}\n${body}`).includes(fold(query.trim())),
  check: matches
  says: Do not trim

- name: unsorted
  file: search.ts
  find: '.sort((a, b) => (a.id < b.id ? -1 : 1))'
  replace: ''
  check: hits
  says: Sort them by id

- name: with-bodies
  file: search.ts
  find: |2
        .sort((a, b) => (a.id < b.id ? -1 : 1))
        .map(({ id, title }) => ({ id, title }));
  replace: |2
        .sort((a, b) => (a.id < b.id ? -1 : 1));
  check: hits
  says: nothing more

- name: first-twenty
  file: search.ts
  find: '.map(({ id, title }) => ({ id, title }));'
  replace: '.map(({ id, title }) => ({ id, title })).slice(0, 20);'
  check: hits
  says: each match once

- name: drops-accents
  file: search.ts
  find: return text.toLowerCase().toUpperCase();
  replace: return text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
  check: case
  says: An accent is not a case
- name: spells-out-sharp-s
  file: search.ts
  find: text.toLowerCase().toUpperCase()
  replace: text.toLowerCase().replaceAll('ß', 'ss')
  check: case
  says: two lower cases
