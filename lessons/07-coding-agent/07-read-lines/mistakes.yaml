- name: end-left-out
  file: read-lines.ts
  find: number <= Math.min(end, lines.length);
  replace: number < Math.min(end, lines.length);
  also:
    - find: |2
            'Read numbered lines of a file, from start to end inclusive. The ' +
            'first line is 1.',
      replace: |2
            'Read numbered lines of a file, from start to end inclusive. The first line is 1.',
  check: range
  says: end is included

- name: negative-end
  file: read-lines.ts
  find: |2
      const shown: string[] = [];
      for (
        let number = Math.max(start, 1);
        number <= Math.min(end, lines.length);
        number++
      ) {
        shown.push(showLine(number, lines[number - 1]));
      }
      // Without this, the model cannot tell the end of the file from a result
      // that was cut.
  replace: |2
      const first = Math.max(start, 1);
      const shown = lines
        .slice(first - 1, end)
        .map((line, index) => showLine(first + index, line));
  check: clamp
  says: None of these lines

- name: negative-slice
  file: read-lines.ts
  find: |2
      const shown: string[] = [];
      for (
        let number = Math.max(start, 1);
        number <= Math.min(end, lines.length);
        number++
      ) {
        shown.push(showLine(number, lines[number - 1]));
      }
      // Without this, the model cannot tell the end of the file from a result
      // that was cut.
  replace: |2
      const shown = lines
        .slice(start - 1, end)
        .map((line, index) => showLine(start + index, line));
  also:
    - find: |2
            'Read numbered lines of a file, from start to end inclusive. The ' +
            'first line is 1.',
      replace: |2
            'Read numbered lines of a file, from start to end inclusive. The first line is 1.',
  check: clamp
  says: A start below 1

- name: own-format
  file: read-lines.ts
  find: import { showLine, splitLines } from './lines.ts';
  replace: import { splitLines } from './lines.ts';
  also:
    - find: shown.push(showLine(number, lines[number - 1]));
      replace: 'shown.push(`${number}: ${lines[number - 1]}`);'
  check: odd-lines
  says: with showLine

- name: silent-clamp
  file: read-lines.ts
  find: |2
      // Without this, the model cannot tell the end of the file from a result
      // that was cut.
      if (start < 1 || end > lines.length)
        shown.push(`(Clamped: the file has ${lines.length} lines.)`);
  replace: ''
  also:
    - find: |2
            'Read numbered lines of a file, from start to end inclusive. The ' +
            'first line is 1.',
      replace: |2
            'Read numbered lines of a file, from start to end inclusive. The first line is 1.',
  check: clamp
  says: then the note

- name: one-backwards-is-empty
  file: read-lines.ts
  find: if (start > end) throw
  replace: if (start > end + 1) throw
  check: backwards
  says: start is greater than end
