- name: runs-the-whole-calls
  file: turn.ts
  find: if (reply.cutOff) {
  replace: if (reply.cutOff && reply.calls.length <= 1) {
  also:
    - find: await answerCalls(reply.calls, add);
      replace: 'await answerCalls(reply.cutOff ? reply.calls.slice(0, -1) : reply.calls, add);'
  check: calls
  says: whose end is missing

- name: keeps-calls-without-results
  file: turn.ts
  find: if (reply.cutOff) {
  replace: if (reply.cutOff) { add(reply.message);
  check: calls
  says: Leave the reply out

- name: says-nothing
  file: turn.ts
  find: "add({ role: 'user', content: CUT_OFF });"
  replace: ''
  check: calls
  says: Unless it is told

- name: takes-half-an-answer
  file: turn.ts
  find: return undefined;
  replace: return reply.answer;
  check: answer
  says: An answer can be cut off

- name: cut-before-a-word
  file: turn.ts
  find: 'if (reply.cutOff)'
  replace: "if (reply.cutOff && reply.answer !== '')"
  check: answer
  says: before its first word
