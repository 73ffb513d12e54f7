- name: escapes-in-single-quotes
  file: read-line.ts
  find: "/'[^']*'/y"
  replace: '/''([^''\\]|\\.)*''/y'
  check: unquoted
  says: 'does not escape'

- name: greedy-quotes
  file: read-line.ts
  find: "/'[^']*'/y"
  replace: "/'.*'/sy"
  check: unquoted
  says: 'opens nothing'

- name: no-escapes-in-double-quotes
  file: read-line.ts
  find: '/"([^"\\]|\\.)*"/y'
  replace: '/"[^"]*"/y'
  check: unquoted
  says: 'after a backslash'

- name: backslash-is-plain
  file: read-line.ts
  find: '/[^ \t\n;&|''"\\]+/y'
  replace: '/[^ \t\n;&|''"]+/y'
  check: unquoted
  says: 'after a backslash'

- name: open-quote-runs-to-the-end
  file: read-line.ts
  find: "/'[^']*'/y"
  replace: "/'[^']*'?/y"
  check: unquoted
  says: 'never closes'

- name: keeps-single-quotes
  file: read-line.ts
  find: |-
    this.take(SINGLE_QUOTED))) {
  replace: |-
    this.take(SINGLE_QUOTED))) { piece = ` ${piece} `;
  check: quoted
  says: Without its quotes
