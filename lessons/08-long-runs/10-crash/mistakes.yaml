- name: skips-without-repair
  file: session.ts
  find: if (end < bytes.length) fs.truncateSync(file, end);
  replace: ''
  check: torn
  says: must not be joined

- name: counts-characters
  file: session.ts
  find: fs.readFileSync(file)
  replace: fs.readFileSync(file, 'utf8')
  check: torn
  says: must not be joined

- name: repairs-by-rewriting
  file: session.ts
  find: fs.truncateSync(file, end)
  replace: fs.writeFileSync(file, bytes.subarray(0, end))
  check: repair
  says: the repair itself cut short

- name: dropped-entry-comes-back
  file: session.ts
  find: fs.truncateSync(file, end)
  replace: fs.appendFileSync(file, '\n')
  also:
    - find: lines.map(
      replace: lines.flatMap(
    - find: throw new Error(`Line ${index + 1} of ${file} is damaged.`);
      replace: return [];
  check: torn
  says: must not come back

- name: says-cancelled
  file: recover.ts
  find: "'INTERRUPTED: the program"
  replace: "'CANCELLED: the program"
  check: open-calls
  says: invites a repeat

- name: looks-for-the-id-anywhere
  file: recover.ts
  find: .slice(answered)
  replace: .filter(({ id }) => !messages.some(({ callId }) => callId === id))
  check: open-calls
  says: only the results after it

- name: looks-at-the-last-message
  file: recover.ts
  find: messages.findLastIndex(({ role }) => role !== 'tool')
  replace: messages.length - 1
  check: open-calls
  says: Only the last reply

- name: trusts-a-closing-brace
  file: session.ts
  find: "const end = bytes.lastIndexOf('\\n') + 1;"
  replace: "if (String(bytes).endsWith('}')) return fs.appendFileSync(file, '\\n'), load(file); const end = bytes.lastIndexOf('\\n') + 1;"
  check: torn
  says: A torn entry must be dropped

- name: an-error-is-no-result
  file: recover.ts
  find: 'messages.length - 1 - at'
  replace: 'messages.slice(at + 1).filter(({ isError }) => !isError).length'
  check: open-calls
  says: only the results after it
