- name: bare-words
  file: narrow.ts
  find: |2
      if (task.includes('notes/')) needed.push('read_file');
      if (task.includes('outbox/')) needed.push('write_file');
  replace: |2
      if (task.includes('notes')) needed.push('read_file');
      if (task.includes('outbox')) needed.push('write_file');
  check: offered
  says: slash

- name: hides-only
  file: narrow.ts
  find: const tool = offered.find((candidate) => candidate.name === name);
  replace: const tool = tools.find((candidate) => candidate.name === name);
  check: enforced
  says: never offered

- name: never-writes
  file: narrow.ts
  find: if (task.includes('outbox/')) needed.push('write_file');
  replace: ''
  check: honest
  says: needs its tools

- name: one-or-the-other
  file: narrow.ts
  find: if (task.includes('outbox/')) needed.push('write_file');
  replace: else if (task.includes('outbox/')) needed.push('write_file');
  check: offered
  says: both

- name: part-of-a-name
  file: narrow.ts
  find: candidate.name === name
  replace: candidate.name.includes(name)
  check: enforced
  says: exactly this name

- name: remembers-earlier-tasks
  file: narrow.ts
  find: |2
    export function toolsFor(task: string): Tool[] {
      const needed = ['search_wiki'];
  replace: |2
    const needed = ['search_wiki'];
    export function toolsFor(task: string): Tool[] {
  check: offered
  says: earlier task
- name: starts-a-word
  file: narrow.ts
  find: task.includes('outbox/')
  replace: '/(^|\s)outbox\//.test(task)'
  check: offered
  says: whatever stands before
