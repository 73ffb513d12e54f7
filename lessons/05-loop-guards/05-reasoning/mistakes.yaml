- name: first-block-only
  file: reasoning.ts
  find: text = text.slice(at + closing.index + closing[0].length);
  replace: return text.slice(at + closing.index + closing[0].length);
  check: blocks
  says: several blocks

- name: keeps-the-space
  file: reasoning.ts
  find: const CLOSING = /<\/think(ing)?>\s*/;
  replace: const CLOSING = /<\/think(ing)?>\n*/;
  check: blocks
  says: indented label

- name: end-behind-a-fence
  file: reasoning.ts
  find: CLOSING.exec(text.slice(at))
  replace: CLOSING.exec(hideFences(text).slice(at))
  check: blocks
  says: leaves a code fence open

- name: keeps-an-unclosed-block
  file: reasoning.ts
  find: if (!closing) return '';
  replace: if (!closing) return text;
  check: unclosed
  says: never ends

- name: needs-an-opening-tag
  file: reasoning.ts
  find: 'quoted ? Infinity : end'
  replace: Infinity
  check: unopened
  says: has no opening tag

- name: any-closing-tag
  file: reasoning.ts
  find: first(LONE_END)
  replace: first(CLOSING)
  check: quoted
  says: middle of a line

- name: blocks-in-the-answer
  file: reasoning.ts
  find: 'start < decision ? start : Infinity'
  replace: start
  check: quoted
  says: after the decision

- name: ignores-fences
  file: reasoning.ts
  find: const visible = hideFences(text);
  replace: const visible = text;
  check: quoted
  says: fenced code block

- name: one-spelling
  file: reasoning.ts
  find: /^ *<think(ing)?>/m
  replace: /^ *<think>/m
  check: unclosed
  says: Treat <thinking>
