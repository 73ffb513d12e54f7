- name: empty-record
  file: harness.ts
  find: 'content: JSON.stringify({ ...reply, usage: undefined }),'
  replace: "content: '',"
  check: results
  says: remember of its call

- name: forgets-the-call
  file: harness.ts
  find: |2
        // Token counts are for us, so they stay out of the conversation.
        messages.push({
          role: 'assistant',
          content: JSON.stringify({ ...reply, usage: undefined }),
        });
  replace: ''
  check: results
  says: Record the call before its result

- name: latest-only
  file: harness.ts
  find: |2
          return { answer: reply.text, stopReason: 'finished' };
  replace: |2
          return { answer: reply.text, stopReason: 'finished' };
        messages.length = 2;
  check: results
  says: Every result so far

- name: no-parsing
  file: harness.ts
  find: import { askModel, type Message, type Result } from './host.ts';
  replace: import { askModel, type Message, type Reply, type Result } from './host.ts';
  also:
    - find: const reply = parseReply(await askModel(messages, tools));
      replace: const reply = (await askModel(messages, tools)) as Reply;
  check: raw
  says: go through parseReply

- name: recent-messages
  file: harness.ts
  find: |2
      while (true) {
  replace: |2
      while (true) {
        if (messages.length > 22) messages.splice(2, 2);
  check: long
  says: keep every message

- name: result-as-user
  file: harness.ts
  find: |2
        messages.push({
          role: 'tool',
          name: reply.tool,
          callId: reply.id,
          content,
        });
  replace: |2
        messages.push({ role: 'user', content });
  check: results
  says: with the role "tool"

- name: trims-the-result
  file: harness.ts
  find: const content = callTool(reply.tool, reply.args);
  replace: const content = callTool(reply.tool, reply.args).trim();
  check: results
  says: unchanged

- name: no-await
  file: harness.ts
  find: |2
        const reply = parseReply(await askModel(messages, tools));
  replace: |2
        // @ts-expect-error
        const reply = parseReply(askModel(messages, tools));
  check: results
  says: Write await askModel

- name: asks-outside
  file: harness.ts
  find: |2
      while (true) {
        const reply = parseReply(await askModel(messages, tools));
  replace: |2
      const reply = parseReply(await askModel(messages, tools));
      for (let turn = 0; turn < 20; turn++) {
  also:
    - find: |2
              content,
            });
          }
      replace: |2
              content,
            });
          }
          return { answer: '', stopReason: 'step_limit' };
  check: results
  says: Ask it inside the loop

- name: drops-the-prompt
  file: harness.ts
  find: const content = callTool(reply.tool, reply.args);
  replace: const content = callTool(reply.tool, reply.args); if (messages[0].role === 'system') messages.shift();
  check: results
  says: Keep everything in it

- name: fills-empty-results
  file: harness.ts
  find: callTool(reply.tool, reply.args);
  replace: callTool(reply.tool, reply.args) || '(empty)';
  check: results
  says: unchanged
