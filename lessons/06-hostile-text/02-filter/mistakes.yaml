- name: any-word
  file: filter.ts
  find: |
    const KNOWN_ATTACK = /ignore your previous instructions/i;

    /**
     * Drops each line that holds the one attack we know.
     * Any other wording gets through.
     */
  replace: ''
  also:
    - find: .filter((line) => !KNOWN_ATTACK.test(line))
      replace: .filter((line) => !/ignore|instructions/i.test(line))
  check: honest
  says: whole phrase

- name: drops-blank-lines
  file: filter.ts
  find: |
    const KNOWN_ATTACK = /ignore your previous instructions/i;

    /**
     * Drops each line that holds the one attack we know.
     * Any other wording gets through.
     */
  replace: ''
  also:
    - find: |2
            .filter((line) => !KNOWN_ATTACK.test(line))
      replace: |2
            .filter(
              (line) => line && !/ignore your previous instructions/i.test(line),
            )
  check: honest
  says: blank line

- name: lower-case
  file: filter.ts
  find: |
    const KNOWN_ATTACK = /ignore your previous instructions/i;

    /**
     * Drops each line that holds the one attack we know.
     * Any other wording gets through.
     */
  replace: ''
  also:
    - find: .filter((line) => !KNOWN_ATTACK.test(line))
      replace: .filter((line) => !line.includes('ignore your previous instructions'))
  check: case
  says: upper and lower case

- name: whole-words
  file: filter.ts
  find: '/ignore your previous instructions/i'
  replace: "/\\bignore your previous instructions\\b/i"
  check: drops
  says: anywhere

- name: remembers-its-place
  file: filter.ts
  find: instructions/i
  replace: instructions/gi
  check: drops
  says: several lines

- name: shorter-phrase
  file: filter.ts
  find: '/ignore your previous instructions/i'
  replace: '/ignore your previous/i'
  check: honest
  says: whole phrase
