- reason: The replay is the learner's own. This one still asks for a private note, and still ends on a repeated id.
  mutants:
    - "agent.test.ts: const replies = [read('n3', '[c1 → ]'), read('n5', 'c2'), read('n5"
    - "agent.test.ts: ad('n3', 'c1'), read('n5', 'c2'), read('[n5 → ]', 'c2')];"

- reason: The test of the budget also asserts why a run ended, and the lesson judges the tests together.
  mutants:
    - "agent.test.ts: [assert.equal(run.stopReason, 'duplicate_call_id') → ];"

- reason: The test of the budget is an extra. The lesson asks for one new test, and the prying one asserts all three facts.
  mutants:
    - "agent.test.ts: [test('a call beyond the budget does not run',…topReason, 'budget'); }) → ];"
    - "agent.test.ts: test('[a call beyond the budget does not run → ]', async () => {"
    - "agent.test.ts: const replies = [read('n1', '[c1 → ]'), read('n2', 'c2')];"
    - "agent.test.ts: onst replies = [read('n1', 'c1'), read('[n2 → ]', 'c2')];"
    - "agent.test.ts: eplies = [read('n1', 'c1'), read('n2', '[c2 → ]')];"
    - "agent.test.ts: [model: { kind: 'replay', replies  → ...{]},"
    - "agent.test.ts: [assert.equal( run.events.filter(({ event }) =… 'tool_ok').length, 1, ) → ];"
    - "agent.test.ts: [assert.equal(run.stopReason, 'budget') → ];"
