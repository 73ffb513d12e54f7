- name: drops-the-text
  file: native.ts
  find: |2
      const said = JSON.stringify({ ...reply, usage: undefined });
  replace: |2
      const said = JSON.stringify({
        ...reply,
        usage: undefined,
        text: undefined,
      });
  check: history
  says: with any text

- name: keeps-usage
  file: native.ts
  find: 'const said = JSON.stringify({ ...reply, usage: undefined });'
  replace: const said = JSON.stringify(reply);
  check: history
  says: less its usage

- name: offers-nothing
  file: native.ts
  find: askModel(messages, tools)
  replace: askModel(messages)
  check: tasks
  says: second argument

- name: trusts-arguments
  file: native.ts
  find: |2
      const { tool, id } = reply;
      // Some providers send an empty string for a tool that takes no arguments.
      const sent: unknown = reply.args;
      const args = sent === '' || sent === undefined ? {} : sent;
      if (isArgs(args))
        return { turn: { action: 'tool', tool, args, id }, said };

      // Even a broken call must be answered under its id, or the provider
      // rejects the next request.
      const why = 'the arguments are not a valid JSON object';
      return { turn: { action: 'malformed', why, tool, id }, said };
  replace: |2
      return { turn: reply, said };
  check: arguments
  says: can be broken too

- name: unanswered-call
  file: native.ts
  find: "return { turn: { action: 'malformed', why, tool, id }, said };"
  replace: "return { turn: { action: 'malformed', why }, said };"
  check: arguments
  says: needs an answer too

- name: no-why
  file: native.ts
  find: const why = 'the arguments are not a valid JSON object';
  replace: const why = '';
  check: arguments
  says: all that the model hears

- name: finish-as-json
  file: native.ts
  find: 'return { turn: reply, said: reply.text };'
  replace: 'return { turn: reply, said: JSON.stringify(reply) };'
  check: answers
  says: said is the text
- name: drops-every-usage
  file: native.ts
  find: 'JSON.stringify({ ...reply, usage: undefined })'
  replace: "JSON.stringify(reply, (key, value) => (key === 'usage' ? undefined : value))"
  check: history
  says: An argument of that name
- name: trims-the-answer
  file: native.ts
  find: 'text: reply }'
  replace: 'text: reply.trim() }'
  check: answers
  says: as it came
