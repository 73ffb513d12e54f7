- name: always-pops
  file: lines.ts
  find: |2
      // A final newline ends the last line. It does not start another.
      if (lines.at(-1) === '') lines.pop();
  replace: |2
      lines.pop();
  check: split
  says: still a line

- name: cuts-units
  file: lines.ts
  find: |2
        characters.length > MAX_LINE
          ? `${characters.slice(0, MAX_LINE).join('')}…`
          : line;
  replace: |2
        characters.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line;
  check: cut
  says: Cut by code point

- name: drops-last-spaces
  file: lines.ts
  find: if (lines.at(-1) === '') lines.pop();
  replace: if (lines.at(-1)?.trim() === '') lines.pop();
  check: split
  says: nothing but spaces

- name: measures-units
  file: lines.ts
  find: characters.length > MAX_LINE
  replace: line.length > MAX_LINE
  check: cut
  says: Measure by code point

- name: splits-on-return
  file: lines.ts
  find: |2
      const lines = text.replaceAll('\r\n', '\n').split('\n');
      // A final newline ends the last line. It does not start another.
  replace: |2
      const lines = text.split(/\r\n|\r|\n/);
  check: split
  says: on its own

- name: strips-a-last-return
  file: lines.ts
  find: const lines = text.replaceAll('\r\n', '\n').split('\n');
  replace: const lines = text.split('\n').map((line) => line.replace(/\r$/, ''));
  check: split
  says: after it is part of the line

- name: trims-the-end
  file: lines.ts
  find: |2
      const lines = text.replaceAll('\r\n', '\n').split('\n');
      // A final newline ends the last line. It does not start another.
  replace: |2
      const lines = text.trimEnd().split(/\r?\n/);
  check: split
  says: Blank lines and spaces
- name: counts-with-a-dot
  file: lines.ts
  find: '[...line.slice(0, 2 * MAX_LINE + 1)]'
  replace: line.match(/./gu) ?? []
  check: cut
  says: inside a line
