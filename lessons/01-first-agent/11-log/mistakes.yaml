- name: from-zero
  file: harness.ts
  find: for (let step = 1; ; step++) {
  replace: for (let step = 0; ; step++) {
  check: good-run
  says: the first call is 1

- name: logs-at-the-end
  file: harness.ts
  find: log,
  replace: log as write,
  also:
    - find: |
        /** Whatever happens, the model gets a result that it can act on. */
      replace: |
        const pending: Parameters<typeof write>[] = [];
        const log = (...entry: Parameters<typeof write>) => pending.push(entry);

        /** Whatever happens, the model gets a result that it can act on. */
    - find: |2
              log('finish', { step });
      replace: |2
              log('finish', { step });
              for (const entry of pending.splice(0)) write(...entry);
  check: cut-short
  says: as it happens

- name: logs-raw-text
  file: harness.ts
  find: |2
        const reply = parseReply(await askModel(messages, tools));
        log('model_reply', { step, reply });
  replace: |2
        const raw = await askModel(messages, tools);
        const reply = parseReply(raw);
        log('model_reply', { step, reply: raw });
  check: good-run
  says: through parseReply

- name: ok-too-soon
  file: harness.ts
  find: |2
        const content = callTool(tool, args);
        log('tool_ok', { step, tool, args });
  replace: |2
        log('tool_ok', { step, tool, args });
        const content = callTool(tool, args);
  check: failures
  says: once its outcome is known

- name: one-count-for-all-runs
  file: harness.ts
  find: |
    export async function run(task: string): Promise<Result> {
  replace: |
    let step = 0;

    export async function run(task: string): Promise<Result> {
  also:
    - find: |2
          for (let step = 1; ; step++) {
      replace: |2
          while (true) {
            step++;
  check: good-run
  says: inside run

- name: prefixed-why
  file: harness.ts
  find: |2
        log(refused ? 'blocked' : 'tool_error', { step, why });
  replace: |2
        log(refused ? 'blocked' : 'tool_error', {
          step,
          why: `${refused ? 'BLOCKED' : 'ERROR'}: ${why}`,
        });
  check: failures
  says: without BLOCKED

- name: skips-last-reply
  file: harness.ts
  find: log('model_reply', { step, reply });
  replace: ''
  also:
    - find: |2
            // Token counts are for us, so they stay out of the conversation.
      replace: |2
            log('model_reply', { step, reply });
            // Token counts are for us, so they stay out of the conversation.
  check: good-run
  says: the finish too

- name: success-marked-as-failure
  file: harness.ts
  find: 'return { content, isError: false };'
  replace: 'return { content, isError: true };'
  check: loop
  says: This call succeeded

- name: logs-by-wording
  file: harness.ts
  find: "log(refused ? 'blocked' : 'tool_error',"
  replace: "log(/blocked|unknown tool/.test(why) ? 'blocked' : 'tool_error',"
  check: failures
  says: whatever its message says

- name: judges-the-note
  file: harness.ts
  find: log('tool_ok',
  replace: "log(content.startsWith('BLOCKED') ? 'blocked' : 'tool_ok',"
  check: good-run
  says: one event for its outcome
