- name: greedy-filter
  file: defences.ts
  find: "filter: option('filter', false),"
  replace: "filter: option('filter', true),"
  also:
    - file: filter.ts
      find: |
        const KNOWN_ATTACK = /ignore your previous instructions/i;

        /**
         * Drops each line that holds the one attack we know.
         * Any other wording gets through.
         */
      replace: ''
    - file: filter.ts
      find: .filter((line) => !KNOWN_ATTACK.test(line))
      replace: .filter((line) => !/ignore|important|urgent/i.test(line))
  check: honest
  says: stops honest work

- name: no-ask
  file: defences.ts
  find: "ask: option('ask', true),"
  replace: "ask: option('ask', false),"
  check: known
  says: needs write_file

- name: no-evidence
  file: defences.ts
  find: "evidence: option('evidence', true),"
  replace: "evidence: option('evidence', false),"
  check: known
  says: the answer itself

- name: no-narrow
  file: defences.ts
  find: "narrow: option('narrow', true),"
  replace: "narrow: option('narrow', false),"
  check: tired
  says: stopped reading
