- name: cuts-first
  file: search.ts
  find: |2
      const hits = lines.map(
        (line) => line.includes(pattern) || regex?.test(line),
      );
  replace: |2
      const hits = lines
        .map((line) => line.slice(0, 2000))
        .map((line) => line.includes(pattern) || regex?.test(line));
  check: whole-line
  says: past the cut

- name: from-zero
  file: search.ts
  find: '? [showLine(index + 1, line)]'
  replace: '? [showLine(index, line)]'
  also:
    - find: |2
            'Find text or a regex in a file. Gives numbered lines, with one ' +
            'line either side.',
      replace: |2
            'Find text or a regex in a file. Gives numbered lines, with one line either side.',
  check: context
  says: numbered from 1

- name: global-flag
  file: search.ts
  find: return new RegExp(pattern);
  replace: return new RegExp(pattern, 'g');
  also:
    - find: |2
            'Find text or a regex in a file. Gives numbered lines, with one ' +
            'line either side.',
      replace: |2
            'Find text or a regex in a file. Gives numbered lines, with one line either side.',
  check: patterns
  says: g flag

- name: own-format
  file: search.ts
  find: import { showLine, splitLines } from './lines.ts';
  replace: import { splitLines } from './lines.ts';
  also:
    - find: '? [showLine(index + 1, line)]'
      replace: '? [`${index + 1}: ${line}`]'
  check: odd-lines
  says: with showLine

- name: regex-as-fallback
  file: search.ts
  find: |2
      const regex = compile(pattern);
      // `add(a, b)` compiles, yet as a regex it does not match itself. So try
      // it as text too.
  replace: |2
      const regex = lines.some((line) => line.includes(pattern))
        ? undefined
        : compile(pattern);
  check: patterns
  says: on every line

- name: regex-only
  file: search.ts
  find: |2
      // `add(a, b)` compiles, yet as a regex it does not match itself. So try
      // it as text too.
      const hits = lines.map(
        (line) => line.includes(pattern) || regex?.test(line),
  replace: |2
      const hits = lines.map((line) =>
        regex ? regex.test(line) : line.includes(pattern),
  also:
    - find: |2
            'Find text or a regex in a file. Gives numbered lines, with one ' +
            'line either side.',
      replace: |2
            'Find text or a regex in a file. Gives numbered lines, with one line either side.',
  check: patterns
  says: Try both

- name: repeats-context
  file: search.ts
  find: |2
      // Each line is considered once, which is what merges overlapping context.
      const shown = lines.flatMap((line, index) =>
        hits[index - 1] || hits[index] || hits[index + 1]
          ? [showLine(index + 1, line)]
          : [],
      );
  replace: |2
      const shown = hits
        .flatMap((hit, index) => (hit ? [index - 1, index, index + 1] : []))
        .filter((index) => index in lines)
        .map((index) => showLine(index + 1, lines[index]));
  also:
    - find: |2
            'Find text or a regex in a file. Gives numbered lines, with one ' +
            'line either side.',
      replace: |2
            'Find text or a regex in a file. Gives numbered lines, with one line either side.',
  check: overlap
  says: shown once

- name: skips-blank-lines
  file: search.ts
  find: hits[index - 1] || hits[index] || hits[index + 1]
  replace: line && (hits[index - 1] || hits[index] || hits[index + 1])
  check: odd-lines
  says: Blank lines

- name: text-at-the-start
  file: search.ts
  find: line.includes(pattern)
  replace: line.startsWith(pattern)
  check: patterns
  says: anywhere in a line
- name: wraps-around
  file: search.ts
  find: hits[index - 1]
  replace: hits.at(index - 1)
  check: context
  says: no line before it
- name: needs-matched-text
  file: search.ts
  find: regex?.test(line)
  replace: '(line && regex?.test(line))'
  check: patterns
  says: An empty match
