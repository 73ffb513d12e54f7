- name: broken-means-empty
  file: arguments.ts
  find: |2
        throw new Error(
          'The arguments are not valid JSON. Send the whole call again.',
        );
  replace: |2
        return {};
  check: cut-off
  says: Broken JSON runs nothing

- name: drops-defaults
  file: arguments.ts
  find: return result.data;
  replace: "return (typeof sent === 'string' ? decode(sent) : sent) as Args;"
  check: defaults
  says: what the schema gives back

- name: empty-is-broken
  file: arguments.ts
  find: "return text === '' ? {} : JSON.parse(text);"
  replace: return JSON.parse(text);
  check: defaults
  says: An empty string means

- name: lists-every-field
  file: arguments.ts
  find: |2
        throw new Error(`Invalid arguments.\n${z.prettifyError(result.error)}`);
  replace: |2
        throw new Error(
          `Invalid arguments.\nCheck ${Object.keys(z.toJSONSchema(schema).properties ?? {}).join(', ')}.`,
        );
  check: invalid
  says: lists every field

- name: vague-error
  file: arguments.ts
  find: |2
      if (!result.success)
        throw new Error(`Invalid arguments.\n${z.prettifyError(result.error)}`);
  replace: |2
      if (!result.success) throw new Error('Invalid arguments.');
  check: invalid
  says: which field was wrong

- name: null-means-empty
  file: arguments.ts
  find: 'decode(sent) : sent,'
  replace: 'decode(sent) : (sent ?? {}),'
  check: invalid
  says: Only an empty string
