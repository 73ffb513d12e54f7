- name: summary-joins-the-old-turns
  file: history.ts
  find: messages = entry.compacted;
  replace: messages.push(...entry.compacted.slice(2));
  check: latest
  says: the last replace

- name: first-compaction-wins
  file: history.ts
  find: if ('compacted' in entry) messages = entry.compacted;
  replace: "if ('compacted' in entry) messages = entry === session.saved.find((each) => 'compacted' in each) ? entry.compacted : messages;"
  check: latest
  says: the last replace

- name: saves-only-the-summary
  file: history.ts
  find: session.save({ compacted });
  replace: 'session.save({ compacted: compacted.slice(0, 3) });'
  check: latest
  says: the last replace

- name: mark-then-messages
  file: history.ts
  find: session.save({ compacted });
  replace: |-
    session.save({ compacted: [] });
    for (const message of compacted) session.save(message);
  check: killed
  says: between two saves

- name: saves-it-all-each-time
  file: history.ts
  find: 'session.save(message);'
  replace: 'session.save({ compacted: [...this.messages, message] });'
  check: lean
  says: fill the disk
