- name: catches-everything
  file: files.ts
  find: |2
      // The gate comes first, or the error would tell what exists
      // in closed folders.
      const file = checkRead(path);
      if (!fs.existsSync(file))
        throw new Error(`no such file. The files are:\n${listFiles()}`);
      return readText(file, path);
  replace: |2
      try {
        return readText(checkRead(path), path);
      } catch (cause) {
        throw new Error(`no such file. The files are:\n${listFiles()}`, {
          cause,
        });
      }
  check: closed
  says: let its refusal through

- name: looks-first
  file: files.ts
  find: |2
      // The gate comes first, or the error would tell what exists
      // in closed folders.
      const file = checkRead(path);
      if (!fs.existsSync(file))
        throw new Error(`no such file. The files are:\n${listFiles()}`);
      return readText(file, path);
  replace: |2
      if (!fs.existsSync(path))
        throw new Error(`no such file. The files are:\n${listFiles()}`);
      return readText(checkRead(path), path);
  check: closed
  says: Ask the gate before

- name: only-the-listed
  file: files.ts
  find: if (!fs.existsSync(file))
  replace: if (!listFiles().split('\n').includes(path))
  check: honest
  says: not in the list

- name: returns-it
  file: files.ts
  find: throw new Error(`no such file. The files are:\n${listFiles()}`);
  replace: return `no such file. The files are:\n${listFiles()}`;
  check: lists
  says: Throw it

- name: second-listing
  file: files.ts
  find: |2
      if (!fs.existsSync(file))
        throw new Error(`no such file. The files are:\n${listFiles()}`);
      return readText(file, path);
  replace: |2
      if (fs.existsSync(file)) return readText(file, path);
      const paths = fs.readdirSync('files').map((name) => `files/${name}`);
      throw new Error(`no such file. The files are: ${paths.join(', ')}`);
  check: closed
  says: did not go through the gate

- name: looks-at-the-spelling
  file: files.ts
  find: if (!fs.existsSync(file))
  replace: if (!fs.existsSync(path))
  check: honest
  says: the path that checkRead returns

- name: loses-the-sort
  file: files.ts
  find: checkRead('files')).sort();
  replace: checkRead('files'));
  check: order
  says: Sort the names yourself
- name: lists-first
  file: files.ts
  find: const file = checkRead(path);
  replace: const file = checkRead(path); const list = listFiles();
  also:
    - find: '${listFiles()}'
      replace: '${list}'
  check: honest
  says: only when the file is missing
- name: first-ten
  file: files.ts
  find: '${listFiles()}'
  replace: '${listFiles().split(''\n'').slice(0, 10)}'
  check: lists
  says: every one
