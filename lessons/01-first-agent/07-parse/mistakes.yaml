- name: action-only
  file: parse.ts
  find: |2
      if (isObject(json)) {
        const { action, tool, args = {}, text } = json;
        if (action === 'tool' && typeof tool === 'string' && isObject(args)) {
          return { action, tool, args };
        }
        if (action === 'finish' && typeof text === 'string')
          return { action, text };
      }
  replace: |2
      if (
        isObject(json) &&
        (json.action === 'tool' || json.action === 'finish')
      )
        return JSON.parse(raw);
  check: shape
  says: the type of each field

- name: any-args
  file: parse.ts
  find: |2
        if (action === 'tool' && typeof tool === 'string' && isObject(args)) {
          return { action, tool, args };
  replace: |2
        if (
          action === 'tool' &&
          typeof tool === 'string' &&
          typeof args === 'object'
        ) {
          return { action, tool, args: args as Record<string, unknown> };
  check: shape
  says: args must be an object

- name: trims
  file: parse.ts
  find: "return { action: 'finish', text: raw };"
  replace: "return { action: 'finish', text: raw.trim() };"
  check: prose
  says: unchanged

- name: rewrites-the-json
  file: parse.ts
  find: "return { action: 'finish', text: raw };"
  replace: "return { action: 'finish', text: json ? JSON.stringify(json) : raw };"
  check: shape
  says: all of the raw text
