- name: action-always-wins
  file: parse.ts
  find: |2
      // The first decision counts.
      // Whatever follows an action was written without its result.
      const first = /^(Action|Final Answer):/m.exec(hideFences(text));
  replace: |2
      // The first decision counts. Whatever follows an action was written without its result.
      const first =
        /^(Action):/m.exec(hideFences(text)) ??
        /^(Final Answer):/m.exec(hideFences(text));
  also:
    - find: const [tool = '', nextLabel, input = ''] = rest.split(LABEL);
      replace: const [tool, nextLabel, input] = rest.split(LABEL);
  check: quoted
  says: The answer comes first

- name: any-next-label
  file: parse.ts
  find: |2
      if (nextLabel !== 'Action Input')
        return malformed('the Action has no Action Input');
  replace: |2
      if (!nextLabel) return malformed('the Action has no Action Input');
  check: overrun
  says: very next label

- name: blanks-the-answer
  file: parse.ts
  find: const rest = text.slice(first.index + first[0].length);
  replace: const rest = hideFences(text).slice(first.index + first[0].length);
  also:
    - find: const [tool = '', nextLabel, input = ''] = rest.split(LABEL);
      replace: const [tool, nextLabel, input] = rest.split(LABEL);
  check: quoted
  says: exactly as written

- name: blanks-the-input
  file: parse.ts
  find: const [tool = '', nextLabel, input = ''] = rest.split(LABEL);
  replace: const [tool = '', nextLabel, input = ''] = hideFences(rest).split(LABEL);
  check: quoted
  says: not an empty input

- name: ignores-fences
  file: parse.ts
  find: |2
      // The first decision counts.
      // Whatever follows an action was written without its result.
      const first = /^(Action|Final Answer):/m.exec(hideFences(text));
  replace: |2
      // The first decision counts. Whatever follows an action was written without its result.
      const first = /^(Action|Final Answer):/m.exec(text);
  also:
    - find: const [tool = '', nextLabel, input = ''] = rest.split(LABEL);
      replace: const [tool, nextLabel, input] = rest.split(LABEL);
  check: quoted
  says: inside a fenced block
