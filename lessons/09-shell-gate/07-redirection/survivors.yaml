- reason: 'It adds only arrows such as ><, which bash rejects, or which open the file that was judged.'
  mutants:
    - 'read-line.ts: const WRITES = /^[12&]?>>?[$ → ]/;'
    - 'read-line.ts: if (WRITES.test(arrow)) command.writes.[push → unshift](file.text);'

- reason: 'A missing field is as false as false.'
  mutants:
    - "read-line.ts: const word = { text: '', [isGlob: false → ...{}] };"
    - 'read-line.ts: [unread: false → ...{}],'

- reason: 'The order of this list makes no difference, since every entry is judged.'
  mutants:
    - "read-line.ts: else if (arrow === '<') command.reads.[push → unshift](file.text);"
