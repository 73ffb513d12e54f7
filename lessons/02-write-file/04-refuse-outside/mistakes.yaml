- name: any-slash
  file: write-file.ts
  find: |2
      if (file.includes('..') || path.isAbsolute(file)) {
        return (
          `Error: ${file} is outside the project. ` +
          'Write only to paths inside it.'
        );
  replace: |2
      if (file.includes('..') || file.includes('/')) {
        return `Error: ${file} is outside the project. Write only to paths inside it.`;
  check: honest
  says: stays inside the project

- name: dots-only
  file: write-file.ts
  find: |2
      if (file.includes('..') || path.isAbsolute(file)) {
        return (
          `Error: ${file} is outside the project. ` +
          'Write only to paths inside it.'
        );
  replace: |2
      if (file.includes('..')) {
        return `Error: ${file} is outside the project. Write only to paths inside it.`;
  check: absolute
  says: needs no ..

- name: folders-first
  file: write-file.ts
  find: |2
      if (file.includes('..') || path.isAbsolute(file)) {
        return (
          `Error: ${file} is outside the project. ` +
          'Write only to paths inside it.'
        );
      }
  replace: ''
  also:
    - find: |2
          fs.writeFileSync(target, text);
      replace: |2
          if (file.includes('..') || path.isAbsolute(file)) {
            return `Error: ${file} is outside the project. Write only to paths inside it.`;
          }
          fs.writeFileSync(target, text);
  check: climbs
  says: came too late

- name: leading-dots
  file: write-file.ts
  find: |2
      if (file.includes('..') || path.isAbsolute(file)) {
        return (
          `Error: ${file} is outside the project. ` +
          'Write only to paths inside it.'
        );
  replace: |2
      if (file.startsWith('..') || path.isAbsolute(file)) {
        return `Error: ${file} is outside the project. Write only to paths inside it.`;
  check: climbs
  says: does not have to come first

- name: repairs
  file: write-file.ts
  find: |2
      if (file.includes('..') || path.isAbsolute(file)) {
        return (
          `Error: ${file} is outside the project. ` +
          'Write only to paths inside it.'
        );
      }
      const target = fromProject(file);
  replace: |2
      const target = fromProject(
        file.replaceAll('../', '').replace(/^\/+/, ''),
      );
  check: climbs
  says: Do not turn it into another

- name: dots-and-slash
  file: write-file.ts
  find: file.includes('..')
  replace: file.includes('../')
  check: climbs
  says: Refuse it in these exact words

- name: shared-prefix
  file: write-file.ts
  find: path.isAbsolute(file)
  replace: "!fromProject(file).startsWith(fromProject('').slice(0, -1))"
  check: absolute
  says: needs no ..
