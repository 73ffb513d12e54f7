- name: compares-the-paths
  file: calls.ts
  find: const file = fileOf(call);
  replace: const file = call.args?.path;
  check: turns
  says: name one file

- name: only-writes-take-turns
  file: calls.ts
  find: '(writes(call) ? everything : lastWrite).get(file)'
  replace: writes(call) && lastWrite.get(file)
  check: turns
  says: if either of them writes

- name: write-waits-for-one-read
  file: calls.ts
  find: Promise.all([everything.get(file), result])
  replace: Promise.race([everything.get(file) ?? result, result])
  check: turns
  says: if either of them writes

- name: reads-queue-too
  file: calls.ts
  find: '(writes(call) ? everything : lastWrite)'
  replace: everything
  check: overlap
  says: even of the same file

- name: adds-as-they-end
  file: calls.ts
  find: for (const result of results) add(await result);
  replace: await Promise.all(results.map((result) => result.then(add)));
  check: results
  says: whichever ends first
