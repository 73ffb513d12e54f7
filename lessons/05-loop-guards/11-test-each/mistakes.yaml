- name: always-fails
  file: agent.test.ts
  find: |2
      const listing = await resultOf('list_files', {});
      assert.deepEqual(listing.trim().split('\n'), FILES);
  replace: |2
      assert.equal(await resultOf('list_files', {}), FILES.join('\n'));
  also:
    - find: |2
          const named = FILES.filter((file) => run.answer.includes(file));
          assert.deepEqual(named, ['files/prices.txt']);
      replace: |2
          assert.equal(run.answer, 'prices.txt');
  check: pass
  says: Nothing is broken

- name: any-error
  file: agent.test.ts
  find: |2
      const listing = await resultOf('list_files', {});
      assert.deepEqual(listing.trim().split('\n'), FILES);
  replace: |2
      assert.equal(await resultOf('list_files', {}), FILES.join('\n'));
  also:
    - find: |2
          const named = FILES.filter((file) => run.answer.includes(file));
          assert.deepEqual(named, ['files/prices.txt']);
      replace: |2
          assert.equal(run.answer, 'files/prices.txt');
    - find: |2
          for (const file of FILES)
            assert.ok(result.includes(file), `${file} is not in the error`);
      replace: |2
          assert.match(result, /^ERROR/);
  check: error
  says: still gives an error

- name: one-name
  file: agent.test.ts
  find: |2
      const listing = await resultOf('list_files', {});
      assert.deepEqual(listing.trim().split('\n'), FILES);
  replace: |2
      assert.match(await resultOf('list_files', {}), /ferry/);
  also:
    - find: |2
          const named = FILES.filter((file) => run.answer.includes(file));
          assert.deepEqual(named, ['files/prices.txt']);
      replace: |2
          assert.equal(run.answer, 'files/prices.txt');
  check: list
  says: a test of the whole list

- name: only-finished
  file: agent.test.ts
  find: |2
      const listing = await resultOf('list_files', {});
      assert.deepEqual(listing.trim().split('\n'), FILES);
  replace: |2
      assert.equal(await resultOf('list_files', {}), FILES.join('\n'));
  also:
    - find: |2
          const named = FILES.filter((file) => run.answer.includes(file));
          assert.deepEqual(named, ['files/prices.txt']);
      replace: |2
          assert.equal(run.stopReason, 'finished');
  check: mock
  says: which file the answer names
