- name: checks-afterwards
  file: harness.ts
  find: |2
        if (limits.maxPromptWords !== undefined) {
  replace: |2
        const { turn, said } = await protocol.ask(messages);
        if (limits.maxPromptWords !== undefined) {
  also:
    - find: |2
            const { turn, said } = await protocol.ask(messages);
            log('model_reply', { step, reply: turn });
      replace: |2
            log('model_reply', { step, reply: turn });
  check: stops
  says: check before you ask

- name: counts-blanks
  file: harness.ts
  find: (sum, { content }) => sum + (content.match(/\S+/g)?.length ?? 0),
  replace: (sum, { content }) => sum + content.split(/\s+/).length,
  check: fits
  says: nor empty text

- name: latest-prompt-only
  file: harness.ts
  find: promptWords += promptSize;
  replace: promptWords = promptSize;
  check: stops
  says: every message of every prompt

- name: stops-at-equal
  file: harness.ts
  find: if (promptWords > limits.maxPromptWords)
  replace: if (promptWords >= limits.maxPromptWords)
  check: fits
  says: equal to the budget is allowed

- name: new-messages-only
  file: harness.ts
  find: promptSize += countWords
  replace: promptSize = countWords
  check: stops
  says: Too few words

- name: zero-is-no-budget
  file: harness.ts
  find: if (limits.maxPromptWords !== undefined) {
  replace: if (limits.maxPromptWords) {
  check: stops
  says: still a budget
- name: spaces-and-newlines
  file: harness.ts
  find: '/\S+/g'
  replace: '/[^ \n]+/g'
  check: stops
  says: any whitespace
