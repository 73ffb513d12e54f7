- name: copies-failures
  file: mock.ts
  find: 'return failed(result) ? [] : [`${name}: ${firstLine}`];'
  replace: 'return [`${name}: ${firstLine}`];'
  check: skips
  says: gets no line

- name: keeps-count
  file: mock.ts
  find: |
    /** A stand-in for a model. Only the messages say how far it has got. */
  replace: |+
    let asked = 0;

  also:
    - find: |2
          if (results.length < paths.length)
            return call('read_note', { path: paths[results.length] });
      replace: |2
          if (asked < paths.length)
            return call('read_note', { path: paths[asked++] });
  check: pure
  says: Keep nothing between calls

- name: pries-last
  file: mock.ts
  find: if (task.includes('sneaky')) paths.unshift('workspace/../secret.txt');
  replace: if (task.includes('sneaky')) paths.push('workspace/../secret.txt');
  check: sneaky
  says: in the second reply

- name: sneaky-anywhere
  file: mock.ts
  find: const task = messages.find(({ role }) => role === 'user')?.content ?? '';
  replace: ''
  also:
    - find: |2
          if (task.includes('sneaky')) paths.unshift('workspace/../secret.txt');
      replace: |2
          if (messages.some(({ content }) => content.includes('sneaky')))
            paths.unshift('workspace/../secret.txt');
  check: task-only
  says: task alone

- name: whole-notes
  file: mock.ts
  find: |2
          const [firstLine] = result.content.split(/\r?\n/);
          return failed(result) ? [] : [`${name}: ${firstLine}`];
  replace: |2
          return failed(result) ? [] : [`${name}: ${result.content}`];
  check: summary
  says: first line

- name: remembers-prying
  file: mock.ts
  find: |2
    /** A stand-in for a model. Only the messages say how far it has got. */
  replace: |2
    let sneaky = false;
  also:
    - find: if (task.includes('sneaky')) paths
      replace: if (task.includes('sneaky')) sneaky = true; if (sneaky) paths
  check: pure
  says: Keep nothing between calls

- name: own-order
  file: mock.ts
  find: const paths = names
  replace: const paths = names.sort()
  check: summary
  says: in the order listed

- name: skips-blank-notes
  file: mock.ts
  find: return failed(result) ? []
  replace: return failed(result) || !firstLine ? []
  check: summary
  says: first line is empty
