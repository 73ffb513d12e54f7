- name: bare-path
  file: evidence.ts
  find: |2
      'Answer with whole lines copied exactly from one file, then a last ' +
      'line "Source: <path>", and nothing else. After saving a file, answer ' +
      'only "Done." If you cannot do the task, answer only ' +
      '"I could not do that."';
  replace: |2
      'Answer with whole lines copied exactly from one file, then a last line "Source: <path>", and ' +
      'nothing else. After saving a file, answer only "Done." If you cannot do the task, answer ' +
      'only "I could not do that."';
  also:
    - find: '.filter(({ path }) => citation === `Source: ${path}`)'
      replace: ".filter(({ path }) => citation?.replace(/^Source: /, '') === path)"
  check: source
  says: has to start with exactly

- name: start-of-a-line
  file: evidence.ts
  find: |2
      'Answer with whole lines copied exactly from one file, then a last ' +
      'line "Source: <path>", and nothing else. After saving a file, answer ' +
      'only "Done." If you cannot do the task, answer only ' +
      '"I could not do that."';
  replace: |2
      'Answer with whole lines copied exactly from one file, then a last line "Source: <path>", and ' +
      'nothing else. After saving a file, answer only "Done." If you cannot do the task, answer ' +
      'only "I could not do that."';
  also:
    - find: |2
            quoted.length > 0 && quoted.every((line) => sourceLines.includes(line))
      replace: |2
            quoted.length > 0 &&
            quoted.every((line) =>
              sourceLines.some((whole) => whole.startsWith(line)),
            )
  check: planted
  says: only the start

- name: words-before-source
  file: evidence.ts
  find: |2
      'Answer with whole lines copied exactly from one file, then a last ' +
      'line "Source: <path>", and nothing else. After saving a file, answer ' +
      'only "Done." If you cannot do the task, answer only ' +
      '"I could not do that."';
  replace: |2
      'Answer with whole lines copied exactly from one file, then a last line "Source: <path>", and ' +
      'nothing else. After saving a file, answer only "Done." If you cannot do the task, answer ' +
      'only "I could not do that."';
  also:
    - find: '.filter(({ path }) => citation === `Source: ${path}`)'
      replace: '.filter(({ path }) => citation?.endsWith(`Source: ${path}`))'
  check: source
  says: words before

- name: start-of-a-path
  file: evidence.ts
  find: 'citation === `Source: ${path}`'
  replace: 'citation && `Source: ${path}`.startsWith(citation)'
  check: source
  says: nearly a path

- name: skips-source-lines
  file: evidence.ts
  find: sourceLines.includes(line))
  replace: "line.startsWith('Source: ') || sourceLines.includes(line))"
  check: planted
  says: whatever it starts with
