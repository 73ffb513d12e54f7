- name: converts
  file: registry.ts
  find: "run: (args) => writeSummary(text(args, 'path'), text(args, 'text')),"
  replace: "run: (args) => writeSummary(text(args, 'path'), String(args.text)),"
  check: arguments
  says: or convert it

- name: copied-schema
  file: registry.ts
  find: "parameters: strings(['path', 'text']),"
  replace: "parameters: strings(['path']),"
  check: offered
  says: the schema lists

- name: name-prefix
  file: registry.ts
  find: const tool = tools.find((candidate) => candidate.name === name);
  replace: const tool = tools.find((candidate) => name.startsWith(candidate.name));
  check: unknown
  says: outside the registry

- name: plain-error
  file: registry.ts
  find: if (!tool) throw new Denied(`unknown tool ${name}`);
  replace: if (!tool) throw new Error(`unknown tool ${name}`);
  check: unknown
  says: throw a Denied

- name: plain-object
  file: registry.ts
  find: |2
      const tool = tools.find((candidate) => candidate.name === name);
  replace: |2
      const byName = Object.fromEntries(
        tools.map((entry) => [entry.name, entry]),
      );
      const tool = byName[name];
  check: unknown
  says: Every plain object inherits

- name: refuses-empty-text
  file: registry.ts
  find: if (typeof value !== 'string')
  replace: if (!value || typeof value !== 'string')
  check: dispatch
  says: empty string

- name: returns-the-refusal
  file: registry.ts
  find: if (!tool) throw new Denied(`unknown tool ${name}`);
  replace: 'if (!tool) return `BLOCKED: unknown tool ${name}`;'
  check: unknown
  says: throw a Denied

- name: any-case
  file: registry.ts
  find: candidate.name === name
  replace: candidate.name === name.toLowerCase()
  check: unknown
  says: outside the registry

- name: unchecked-text
  file: registry.ts
  find: text(args, 'text'))
  replace: args.text as string)
  check: arguments
  says: Do not pass a bad argument on

- name: converts-the-path
  file: registry.ts
  find: readNote(text(args, 'path'))
  replace: readNote(String(args.path))
  check: arguments
  says: or convert it

- name: text-is-a-number
  file: registry.ts
  find: "parameters: strings(['path', 'text']),"
  replace: "parameters: { type: 'object', properties: { path: { type: 'string' }, text: { type: 'number' } } },"
  check: offered
  says: take only strings

- name: types-are-no-schemas
  file: registry.ts
  find: "parameters: strings(['path', 'text']),"
  replace: "parameters: { properties: { path: 'string', text: 'string' } },"
  check: offered
  says: take only strings
