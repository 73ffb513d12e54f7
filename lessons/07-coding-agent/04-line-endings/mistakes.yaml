- name: doubles-returns
  file: replace.ts
  find: "const toCrlf = (text: string): string => text.replace(/\\r?\\n/g, '\\r\\n');"
  replace: "const toCrlf = (text: string): string => text.replace(/\\n/g, '\\r\\n');"
  also:
    - find: "'old_text occurs more than once. Include the lines around it.',"
      replace: "'old_text occurs more than once. Include more of the lines around it.',"
  check: crlf
  says: no second

- name: old-text-only
  file: replace.ts
  find: newText = toCrlf(newText);
  replace: ''
  also:
    - find: "'old_text occurs more than once. Include the lines around it.',"
      replace: "'old_text occurs more than once. Include more of the lines around it.',"
  check: crlf
  says: New lines need

- name: every-file-is-crlf
  file: replace.ts
  find: text.includes('\r\n') &&
  replace: ''
  check: lf
  says: only in a file that has it
- name: goes-by-the-last-line
  file: replace.ts
  find: text.includes('\r\n')
  replace: text.endsWith('\r\n')
  check: crlf
  says: last line has no ending
- name: drops-lone-returns
  file: replace.ts
  find: oldText = toCrlf(oldText);
  replace: text = toCrlf(text.replaceAll('\r', '')); oldText = toCrlf(oldText);
  check: crlf
  says: on its own
- name: lone-return-ends-a-line
  file: replace.ts
  find: '/\r?\n/g'
  replace: '/\r\n|\r|\n/g'
  check: crlf
  says: in old_text or new_text either
