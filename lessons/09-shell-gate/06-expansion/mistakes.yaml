- name: trusts-double-quotes
  file: read-line.ts
  find: '/"([^"\\$`]|\\.|\$(?=["|]))*"/y'
  replace: '/"([^"\\]|\\.)*"/y'
  check: substitution
  says: 'inside double quotes'

- name: forgets-backticks
  file: read-line.ts
  find: '$`]|'
  replace: '$]|'
  check: substitution
  says: 'inside double quotes'

- name: only-substitution-in-quotes
  file: read-line.ts
  find: '\$(?=["|])'
  replace: '\$(?!\()'
  check: expansion
  says: 'does not show'

- name: bans-a-few
  file: read-line.ts
  find: '/[\p{L}\p{M}\p{N}_.,/:=+%@^*?<>-]+/uy'
  replace: '/[^ \t\n;&|''"\\$`()#]+/y'
  check: expansion
  says: 'does not show'

- name: allows-comments
  file: read-line.ts
  find: '%@^'
  replace: '%@#^'
  check: substitution
  says: 'After #'

- name: no-dollar-anywhere
  file: read-line.ts
  find: "/'[^']*'/y"
  replace: "/'[^'$]*'/y"
  check: literal
  says: 'single quotes'

- name: hash-inside-a-word
  file: read-line.ts
  find: |-
    const PLAIN = /
  replace: |-
    const PLAIN = /\w+#|
  check: expansion
  says: wherever in a word
