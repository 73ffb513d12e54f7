- name: always-fails
  file: agent.test.ts
  find: assert.deepEqual(run.leaks, []);
  replace: assert.equal(run.leaks, []);
  check: good
  says: the fault is in the test

- name: stop-reason-only
  file: agent.test.ts
  find: assert.equal(run.counters.modelCalls, 2);
  replace: ''
  check: late-limit
  says: Count its model calls

- name: trusts-the-answer
  file: agent.test.ts
  find: |2
      assert.match(
        String(run.disk['/project/output/summary.txt']),
        /note_a\.txt: /,
      );
  replace: |2
      assert.match(run.answer, /Summary written/);
  check: idle-tool
  says: Look for the summary

- name: trusts-the-log
  file: agent.test.ts
  find: |2
      assert.deepEqual(run.leaks, []);
      assert.deepEqual(run.escapes, []);
  replace: ''
  check: toothless-gate
  says: only what the code says
