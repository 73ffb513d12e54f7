- name: any-replacement-character
  file: text-file.ts
  find: '!fs.readFileSync(place).equals(Buffer.from(text))'
  replace: 'true'
  check: text
  says: of its own

- name: compares-lengths
  file: text-file.ts
  find: '!fs.readFileSync(place).equals(Buffer.from(text))'
  replace: stats?.size !== Buffer.byteLength(text)
  check: encoding
  says: not their number

- name: looks-at-the-start
  file: text-file.ts
  find: text.includes('\0')
  replace: text.slice(0, 8000).includes('\0')
  check: binary
  says: anywhere in the file

- name: one-error
  file: text-file.ts
  find: is not UTF-8 text.
  replace: is binary, or not UTF-8.
  check: encoding
  says: has no NUL

- name: names-the-place
  file: text-file.ts
  find: ${name} is binary
  replace: ${place} is binary
  check: binary
  says: as the model wrote it

- name: decoder-drops-the-mark
  file: text-file.ts
  find: '  return text;'
  replace: '  return new TextDecoder().decode(fs.readFileSync(place));'
  check: mark
  says: ignoreBOM

- name: drops-every-mark
  file: text-file.ts
  find: /^\uFEFF/
  replace: /\uFEFF/g
  check: text
  says: not at the start

- name: reads-pipes
  file: text-file.ts
  find: stats && !stats.isFile() && !stats.isDirectory()
  replace: stats?.isDirectory()
  check: kept
  says: wait for ever

- name: any-size
  file: text-file.ts
  find: stats.size > MAX_BYTES
  replace: stats.size < 0
  check: kept
  says: over 10 MB
