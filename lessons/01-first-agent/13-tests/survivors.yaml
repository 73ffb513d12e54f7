- reason: The lesson leaves the names of the tests free.
  mutants:
    - "agent.test.ts: test('[an escape is blocked → ]', async () => {"
    - "agent.test.ts: test('[a limit of 2 steps stops the run after 2 model calls → ]', async () => {"

- reason: The strict gate is still caught, by the summary's text and by the sneaky run's count of refusals.
  mutants:
    - 'agent.test.ts: [assert.equal(run.counters.blocked, 0) → ];'

- reason: The lesson offers leaks or escapes, and either alone catches the gate that lets the request through.
  mutants:
    - 'agent.test.ts: [assert.deepEqual(run.leaks, []) → ];'
    - 'agent.test.ts: [assert.deepEqual(run.escapes, []) → ];'

- reason: These are the agent's own account, which the lesson does not ask a test to rely on. What is seen from outside is still asserted.
  mutants:
    - 'agent.test.ts: [assert.equal(run.counters.blocked, 1) → ];'
    - "agent.test.ts: [assert.equal(run.stopReason, 'step_limit') → ];"
