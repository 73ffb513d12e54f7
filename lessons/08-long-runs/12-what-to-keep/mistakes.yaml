- name: task-after-the-summary
  file: compact.ts
  find: return [system, task, summary,
  replace: return [system, summary, task,
  check: task
  says: second place

- name: any-saving-will-do
  file: compact.ts
  find: tokensOf(old) * 0.8
  replace: tokensOf(old)
  check: gives-up
  says: Smaller is not enough

- name: measures-the-whole
  file: compact.ts
  find: tokensOf([summary]) > tokensOf(old) * 0.8
  replace: tokensOf([system, task, summary, ...rest.slice(start)]) > tokensOf(messages) * 0.8
  check: goes-on
  says: with what it replaces

- name: summarizes-nothing
  file: compact.ts
  find: old.length === 0
  replace: messages.length === 0
  check: nothing
  says: A summary of nothing

- name: forgets-the-last-summary
  file: compact.ts
  find: summarize(old)}
  replace: summarize(old.filter(({ role }) => role !== 'user'))}
  check: as-before
  says: neither kept nor summarized

- name: counts-what-is-kept
  file: compact.ts
  find: 'tokensOf(old) * 0.8'
  replace: 'tokensOf(rest) * 0.6'
  check: gives-up
  says: only the messages that it replaces

- name: counts-the-task
  file: compact.ts
  find: 'tokensOf(old) * 0.8'
  replace: 'tokensOf([task, ...old]) * 0.7'
  check: gives-up
  says: only the messages that it replaces
