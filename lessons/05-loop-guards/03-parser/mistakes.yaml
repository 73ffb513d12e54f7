- name: action-mid-line
  file: parse.ts
  find: const action = /^Action:(.*)/m.exec(text);
  replace: const action = /Action:(.*)\nAction Input:/.exec(text);
  check: malformed
  says: middle of one

- name: answer-mid-line
  file: parse.ts
  find: |2
      const answer = /^Final Answer:(.*)/ms.exec(text);
      if (answer) return { action: 'finish', text: answer[1].trim() };

      const action = /^Action:(.*)/m.exec(text);
      if (!action) return malformed('there is no Action and no Final Answer');
  replace: |2
      const action = /^Action:(.*)/m.exec(text);
      if (!action) {
        const answer = /Final Answer:(.*)/s.exec(text);
        return answer
          ? { action: 'finish', text: answer[1].trim() }
          : malformed('there is no label');
      }
  check: malformed
  says: middle of one

- name: any-json
  file: parse.ts
  find: |2
        return isArgs(args)
          ? { action: 'tool', tool, args }
          : malformed('the input is not an object');
  replace: |2
        return { action: 'tool', tool, args: args as Record<string, unknown> };
  check: malformed
  says: must be an object

- name: indented-label
  file: parse.ts
  find: const answer = /^Final Answer:(.*)/ms.exec(text);
  replace: const answer = /^ *Final Answer:(.*)/ms.exec(text);
  check: malformed
  says: is indented

- name: input-mid-line
  file: parse.ts
  find: const input = /^Action Input:(.*)/ms.exec(text);
  replace: const input = /Action Input:(.*)/s.exec(text);
  check: malformed
  says: middle of one

- name: input-on-any-later-line
  file: parse.ts
  find: const input = /^Action Input:(.*)/ms.exec(text);
  replace: const input = /\n[^\n]*?Action Input:(.*)/s.exec(text);
  check: malformed
  says: middle of one

- name: one-line-input
  file: parse.ts
  find: const input = /^Action Input:(.*)/ms.exec(text);
  replace: const input = /^Action Input:(.*)/m.exec(text);
  check: calls
  says: several lines

- name: prose-is-an-answer
  file: parse.ts
  find: if (!action) return malformed('there is no Action and no Final Answer');
  replace: "if (!action) return { action: 'finish', text };"
  check: malformed
  says: It has not finished

- name: splits-on-the-label
  file: parse.ts
  find: |2
      if (answer) return { action: 'finish', text: answer[1].trim() };
  replace: |2
      if (answer)
        return {
          action: 'finish',
          text: answer[0].split('Final Answer:')[1].trim(),
        };
  check: answers
  says: belong to the answer

- name: throws
  file: parse.ts
  find: |2
      try {
        const args: unknown = JSON.parse(input.trim() || '{}');
        return isArgs(args)
          ? { action: 'tool', tool, args }
          : malformed('the input is not an object');
      } catch {
        // Never repair it: the half that is missing may be the
        // half that mattered.
        return malformed('the input is not valid JSON');
      }
  replace: |2
      const args: unknown = JSON.parse(input.trim() || '{}');
      return isArgs(args)
        ? { action: 'tool', tool, args }
        : malformed('the input is not an object');
  check: malformed
  says: A throw here ends

- name: finds-the-braces
  file: parse.ts
  find: JSON.parse(input.trim() || '{}')
  replace: JSON.parse(/{.*}/s.exec(input)?.[0] ?? (input.trim() || '{}'))
  check: malformed
  says: Do not guess
- name: any-capitals
  file: parse.ts
  find: '/^Final Answer:(.*)/ms'
  replace: '/^Final Answer:(.*)/ims'
  check: malformed
  says: these capitals
- name: name-is-one-word
  file: parse.ts
  find: '/^Action:(.*)/m'
  replace: '/^Action:\s*(\w+)/m'
  check: calls
  says: whole of the text
- name: swaps-quotes
  file: parse.ts
  find: input.trim() ||
  replace: input.trim().replaceAll("'", '"') ||
  check: malformed
  says: Do not guess
