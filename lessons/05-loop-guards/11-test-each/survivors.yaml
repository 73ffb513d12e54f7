- reason: A test's name and its message are the learner's to choose.
  mutants:
    - "agent.test.ts: test('[list_files gives every file → ]', async () => {"
    - "agent.test.ts: test('[the mock finds the file that mentions a word → ]', async () => {"
    - "agent.test.ts: test('[the error for a missing file lists the real ones → ]', async () => {"
    - 'agent.test.ts: assert.ok(result.includes(file), `[${file} → ] is not in the error`);'

- reason: The course's list has no space around it, and its answer is the bare path, so the tests pass and fail as before.
  mutants:
    - "agent.test.ts: assert.deepEqual(listing[.trim() → ].split('\\n'), FILES);"
    - 'agent.test.ts: med = FILES.filter((file) => run.answer.[includes → startsWith](file));'
