- name: appends
  file: write-file.ts
  find: fs.writeFileSync(target, text);
  replace: fs.appendFileSync(target, text);
  check: replaces
  says: the new text and nothing else

- name: names-the-target
  file: write-file.ts
  find: return `Wrote ${file}.`;
  replace: return `Wrote ${target}.`;
  check: creates
  says: as it was asked for

- name: no-parents
  file: write-file.ts
  find: 'fs.mkdirSync(path.dirname(target), { recursive: true });'
  replace: ''
  check: creates
  says: A folder on the way

- name: skips-empty-text
  file: write-file.ts
  find: fs.writeFileSync(target, text);
  replace: if (text) fs.writeFileSync(target, text);
  check: replaces
  says: empty string

- name: spells-out-the-project
  file: write-file.ts
  find: import { fromProject } from './project.ts';
  replace: ''
  also:
    - find: const target = fromProject(file);
      replace: const target = path.resolve('/project/workspace', file);
  check: moved
  says: will not be in /project

- name: wrong-folder
  file: write-file.ts
  find: const target = fromProject(file);
  replace: const target = path.resolve(file);
  check: creates
  says: starts from the project folder

- name: trims
  file: write-file.ts
  find: fs.writeFileSync(target, text);
  replace: fs.writeFileSync(target, text.trimEnd());
  check: creates
  says: the new text and nothing else

- name: changes-line-endings
  file: write-file.ts
  find: fs.writeFileSync(target, text);
  replace: fs.writeFileSync(target, text.replaceAll('\r', ''));
  check: creates
  says: the new text and nothing else

- name: copies-the-gap
  file: write-file.ts
  find: return `Wrote ${file}.`;
  replace: return 'Wrote <path>.';
  check: creates
  says: stands for the real path

- name: async
  file: write-file.ts
  find: 'export function writeFile(file: string, text: string): string {'
  replace: 'export async function writeFile(file: string, text: string): Promise<string> {'
  check: creates
  says: Keep the tool synchronous

- name: fixed-temporary-name
  file: write-file.ts
  find: fs.writeFileSync(target, text);
  replace: fs.writeFileSync(`${target}.tmp`, text); fs.renameSync(`${target}.tmp`, target);
  check: replaces
  says: other file
