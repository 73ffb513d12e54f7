- name: cuts-anywhere
  file: compact.ts
  find: while (messages[start]?.role === 'tool') start++;
  replace: ''
  check: turns
  says: fell inside a turn

- name: passes-one-result
  file: compact.ts
  find: while (messages[start]?.role
  replace: if (messages[start]?.role
  check: turns
  says: A batch has several results

- name: goes-back-for-the-call
  file: compact.ts
  find: start++;
  replace: start--;
  check: turns
  says: does not fit goes into the summary

- name: keeps-no-turn
  file: compact.ts
  find: startOfRecent(rest, room)
  replace: rest.length
  check: turns
  says: not yet seen that turn

- name: drops-the-prompt
  file: compact.ts
  find: return [system, summary,
  replace: return [summary,
  check: shape
  says: instructions are not history

- name: summary-not-awaited
  file: compact.ts
  find: await summarize(old)
  replace: summarize(old)
  check: shape
  says: Await summarize

- name: summarizes-only-the-calls
  file: compact.ts
  find: summarize(old)}
  replace: summarize(old.filter(({ role }) => role !== 'tool'))}
  check: shape
  says: neither kept nor summarized

- name: turns-start-with-the-model
  file: compact.ts
  find: "messages[start]?.role === 'tool'"
  replace: "messages[start] && messages[start].role !== 'assistant'"
  check: turns
  says: A user message alone

- name: newest-first
  file: compact.ts
  find: 'summarize(old)}'
  replace: 'summarize(old.reverse())}'
  check: shape
  says: another story

- name: clips-the-summary
  file: compact.ts
  find: 'await summarize(old)'
  replace: '(await summarize(old)).slice(0, 200)'
  check: shape
  says: its whole text

- name: leaves-out-errors
  file: compact.ts
  find: 'summarize(old)}'
  replace: 'summarize(old.filter(({ isError }) => !isError))}'
  check: shape
  says: neither kept nor summarized
