- name: one-session-for-all
  file: session.ts
  find: update(task)
  replace: update('')
  check: kept
  says: sessions of their own

- name: named-by-its-start
  file: session.ts
  find: hash.toString('hex', 0, 8)
  replace: task.replace(/\W/g, '-').slice(0, 100)
  check: kept
  says: sessions of their own

- name: named-by-the-task
  file: session.ts
  find: hash.toString('hex', 0, 8)
  replace: encodeURIComponent(task)
  check: kept
  says: any text

- name: keeps-only-the-last
  file: session.ts
  find: appendFileSync
  replace: writeFileSync
  check: kept
  says: Every entry

- name: rewrites-it-all
  file: session.ts
  find: fs.appendFileSync(file, `${JSON.stringify(entry)}\n`)
  replace: fs.writeFileSync(file, [...load(file), entry].map((each) => `${JSON.stringify(each)}\n`).join(''))
  check: appended
  says: Writing it all again

- name: does-not-wait
  file: session.ts
  find: fs.appendFileSync
  replace: fs.promises.appendFile
  check: appended
  says: Use a Sync call

- name: tidies-the-task
  file: session.ts
  find: 'update(task)'
  replace: 'update(task.trim())'
  check: kept
  says: sessions of their own

- name: drops-equal-entries
  file: session.ts
  find: 'lines.map('
  replace: '[...new Set(lines)].map('
  check: kept
  says: Every entry
