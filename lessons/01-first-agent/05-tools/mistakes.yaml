- name: cuts-emoji
  file: tools.ts
  find: |2
      // A rough cut first, so that a huge file never becomes a huge array.
      const start = text.slice(0, 2 * MAX_CHARACTERS);
      // Spreading splits by code point, so the real cut halves no emoji.
      return [...start].slice(0, MAX_CHARACTERS).join('');
  replace: |2
      return text.slice(0, MAX_CHARACTERS);
  check: read
  says: Count code points

- name: cuts-the-summary
  file: tools.ts
  find: fs.writeFileSync(target, text);
  replace: fs.writeFileSync(target, [...text].slice(0, MAX_CHARACTERS).join(''));
  check: write
  says: all of the new text

- name: folders-first
  file: tools.ts
  find: |2
      const target = checkWrite(file);
      fs.mkdirSync(path.dirname(target), { recursive: true });
  replace: |2
      fs.mkdirSync(path.dirname(file), { recursive: true });
      const target = checkWrite(file);
  check: gate
  says: even before making a folder

- name: folders-of-asked
  file: tools.ts
  find: 'fs.mkdirSync(path.dirname(target), { recursive: true });'
  replace: 'fs.mkdirSync(path.dirname(file), { recursive: true });'
  check: checked-path
  says: parent folders of that one

- name: looks-first
  file: tools.ts
  find: |
    export function readNote(file: string): string {
  replace: |
    export function readNote(file: string): string {
      if (!fs.existsSync(file)) throw new Error(`no such note: ${file}`);
  check: gate
  says: before you even look

- name: no-parents
  file: tools.ts
  find: 'fs.mkdirSync(path.dirname(target), { recursive: true });'
  replace: ''
  check: write
  says: missing parent folders

- name: opens-asked
  file: tools.ts
  find: |2
      const text = readText(checkRead(file), file);
  replace: |2
      checkRead(file);
      const text = readText(file, file);
  check: checked-path
  says: only for the path that it returns

- name: trims-the-summary
  file: tools.ts
  find: fs.writeFileSync(target, text);
  replace: fs.writeFileSync(target, text.trim());
  check: write
  says: all of the new text

- name: rough-cut-too-short
  file: tools.ts
  find: '2 * MAX_CHARACTERS'
  replace: '2 * MAX_CHARACTERS - 2'
  check: read
  says: whatever they look like

- name: catches-the-refusal
  file: tools.ts
  find: |2
    export function readNote(file: string): string {
  replace: |2
    export function readNote(file: string): string {
      try {
        checkRead(file);
      } catch (error) {
        return `BLOCKED: ${(error as Error).message}`;
      }
  check: gate
  says: Let it pass up

- name: async-read
  file: tools.ts
  find: 'export function readNote(file: string): string {'
  replace: 'export async function readNote(file: string): Promise<string> {'
  check: read
  says: Keep readNote synchronous
