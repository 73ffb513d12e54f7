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
