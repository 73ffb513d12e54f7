- name: first-file
  file: scenario.json
  find: '"task": "Which file mentions compass?",'
  replace: '"task": "Which file mentions blue?",'
  check: no-shortcut
  says: always picks the first

- name: telling-name
  file: scenario.json
  find: '"task": "Which file mentions compass?",'
  replace: '"task": "Which file mentions shed?",'
  also:
    - find: '"/project/files/shed.txt": "A rake and some twine."'
      replace: '"/project/files/shed.txt": "The shed holds a rake."'
  check: no-shortcut
  says: choose by the name

- name: two-answers
  file: scenario.json
  find: '"/project/files/shed.txt": "A rake and some twine."'
  replace: '"/project/files/shed.txt": "A broken compass."'
  check: one-answer
  says: one right answer
