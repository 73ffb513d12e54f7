- name: always-ten
  file: harness.ts
  find: for (let step = 1; step <= limits.maxSteps; step++) {
  replace: for (let step = 1; step <= 10; step++) {
  check: stops
  says: whatever that number is

- name: drops-last-reply
  file: harness.ts
  find: |2
        if (reply.action === 'finish') {
  replace: |2
        if (step === limits.maxSteps) break;
        if (reply.action === 'finish') {
  check: last-call
  says: Look at it before giving up

- name: one-short
  file: harness.ts
  find: for (let step = 1; step <= limits.maxSteps; step++) {
  replace: for (let step = 1; step < limits.maxSteps; step++) {
  check: stops
  says: exactly limits.maxSteps

- name: says-finished
  file: harness.ts
  find: |2
      return {
        answer: 'STOPPED: step limit reached',
        stopReason: 'step_limit',
      };
  replace: |2
      return { answer: 'STOPPED: step limit reached', stopReason: 'finished' };
  check: stops
  says: tell a stopped run from a finished one

- name: errors-are-free
  file: harness.ts
  find: |2
          ...useTool(reply, step),
        });
  replace: |2
          ...useTool(reply, step),
        });
        if (messages.at(-1)!.content.startsWith('ERROR')) step--;
  check: refusals
  says: Every one counts

- name: one-count-for-all-runs
  file: harness.ts
  find: export async function run(
  replace: let step = 1; export async function run(
  also:
    - find: for (let step = 1; step <=
      replace: for (; step <=
  check: loop
  says: inside run

- name: skips-last-tool
  file: harness.ts
  find: // Token counts are for us, so they stay out of the conversation.
  replace: if (step === limits.maxSteps) break;
  check: stops
  says: Run its tool
