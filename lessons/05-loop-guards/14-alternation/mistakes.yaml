- name: first-four
  file: stuck.ts
  find: const [a, b, c, d] = history.slice(-4);
  replace: const [a, b, c, d] = history;
  check: circles
  says: after a good start

- name: ignores-results
  file: stuck.ts
  find: |2
      return (
        sameCall(a, c) &&
        a.result === c.result &&
        sameCall(b, d) &&
        b.result === d.result
      );
  replace: |2
      return sameCall(a, c) && sameCall(b, d);
  check: progress
  says: A result changed

- name: key-order
  file: stuck.ts
  find: |2
      return (
        sameCall(a, c) &&
        a.result === c.result &&
        sameCall(b, d) &&
        b.result === d.result
      );
  replace: |2
      return JSON.stringify([a, b]) === JSON.stringify([c, d]);
  check: circles
  says: order of the keys

- name: result-starts-the-same
  file: stuck.ts
  find: b.result === d.result
  replace: d.result.startsWith(b.result)
  check: progress
  says: very same result

- name: wants-two-different-calls
  file: stuck.ts
  find: sameCall(a, c) &&
  replace: '!sameCall(a, b) && sameCall(a, c) &&'
  check: circles
  says: Here too
