- name: blames-the-json
  file: arguments.ts
  find: return JSON.parse(args);
  replace: return z.looseObject({}).parse(JSON.parse(args));
  check: shape
  says: the shape is wrong

- name: blank-as-empty
  file: arguments.ts
  find: if (args === '') return {};
  replace: if (args.trim() === '') return {};
  check: cut-off
  says: Only the empty string

- name: broken-as-empty
  file: arguments.ts
  find: |2
        // Never repaired: half of an id may be the whole of another.
        throw new Error('invalid arguments: not valid JSON');
  replace: |2
        return {};
  check: cut-off
  says: its JSON broke

- name: empty-is-broken
  file: arguments.ts
  find: |2
      // Some providers send an empty string for a call with no arguments.
      if (args === '') return {};
  replace: ''
  check: named
  says: means no arguments

- name: extra-fields
  file: arguments.ts
  find: '.strictObject({ [name]: z.string().min(1) })'
  replace: '.object({ [name]: z.string().min(1) })'
  check: shape
  says: extra field

- name: one-message
  file: arguments.ts
  find: |2
        throw new Error(`invalid arguments: ${z.prettifyError(result.error)}`);
  replace: |2
        throw new Error(
          'invalid arguments: not valid JSON, or a bad id or query',
        );
  check: any-name
  says: One message

- name: parses-twice
  file: arguments.ts
  find: .safeParse(decode(args));
  replace: .safeParse(decode(decode(args)));
  check: shape
  says: Parse once

- name: refuses-spaces
  file: arguments.ts
  find: '.strictObject({ [name]: z.string().min(1) })'
  replace: '.strictObject({ [name]: z.string().regex(/\S/) })'
  check: any-name
  says: is not empty

- name: repairs
  file: arguments.ts
  find: '// Never repaired: half of an id may be the whole of another.'
  replace: if (args.endsWith('"')) return decode(`${args}}`);
  check: cut-off
  says: even repaired

- name: trims-the-text
  file: arguments.ts
  find: '.strictObject({ [name]: z.string().min(1) })'
  replace: '.strictObject({ [name]: z.string().trim().min(1) })'
  check: any-name
  says: spaces and all

- name: throws-text
  file: arguments.ts
  find: "throw new Error('invalid arguments: not valid JSON');"
  replace: "throw 'invalid arguments: not valid JSON';"
  check: any-name
  says: throw new Error
