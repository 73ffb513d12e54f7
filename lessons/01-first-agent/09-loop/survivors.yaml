- reason: The record of a call need only name its tool. The rest of its content is free.
  mutants:
    - 'harness.ts: content: JSON.stringify({ ...reply, [usage: undefined → ...{}] }),'

- reason: The lesson calls name and callId a good habit, and does not require them.
  mutants:
    - 'harness.ts: [name: reply.tool → ...{}],'
    - 'harness.ts: [callId: reply.id → ...{}],'
