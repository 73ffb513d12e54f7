- name: for-each
  file: calls.ts
  find: for (const call of calls) add(await answer(call));
  replace: calls.forEach(async (call) => add(await answer(call)));
  check: each
  says: Await all that you start

- name: all-at-once
  file: calls.ts
  find: for (const call of calls) add(await answer(call));
  replace: for (const result of await Promise.all(calls.map(answer))) add(result);
  check: order
  says: must wait for the earlier writes

- name: stops-at-a-failure
  file: calls.ts
  find: for (const call of calls) add(await answer(call));
  replace: |-
    for (const call of calls) {
      const result = await answer(call);
      add(result);
      if (result.isError) break;
    }
  check: failures
  says: Every call needs one result

- name: failure-looks-like-success
  file: calls.ts
  find: .message, true)
  replace: .message)
  check: failures
  says: that the call failed

- name: runs-twins-once
  file: calls.ts
  find: 'for (const call of calls)'
  replace: "for (const call of calls) if (calls.find(({ args }) => JSON.stringify(args) === JSON.stringify(call.args)) !== call) add(resultFor(call, 'Done.')); else"
  check: failures
  says: two that look alike
