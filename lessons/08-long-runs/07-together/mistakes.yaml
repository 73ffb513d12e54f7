- name: compares-the-paths
  file: calls.ts
  find: calls.map(fileOf)
  replace: calls.map((call) => call.args?.path)
  check: turns
  says: name one file

- name: only-writes-take-turns
  file: calls.ts
  find: writes(call) || writes(calls[earlier])
  replace: writes(call) && writes(calls[earlier])
  check: turns
  says: if either of them writes

- name: write-passes-a-read
  file: calls.ts
  find: writes(call) || writes(calls[earlier])
  replace: writes(calls[earlier])
  check: turns
  says: if either of them writes

- name: reads-queue-too
  file: calls.ts
  find: writes(call) || writes(calls[earlier])
  replace: 'true'
  check: overlap
  says: even of the same file

- name: adds-as-they-end
  file: calls.ts
  find: for (const result of results) add(await result);
  replace: await Promise.all(results.map((result) => result.then(add)));
  check: results
  says: whichever ends first
