- name: drops-the-bracket
  file: mark.ts
  find: "'&lt;'"
  replace: "''"
  check: breakout
  says: join

- name: cuts-between-tags
  file: mark.ts
  find: const inert = text.replace(
  replace: const inert = text.replace(/<untrusted>.*<\/untrusted>/gi, '').replace(
  check: breakout
  says: Only the tags themselves
