- reason: split() always gives a first part, and gives a part after every label, so neither default is ever used.
  mutants:
    - "parse.ts: const [tool = '[ → x]', nextLabel, input = ''] = re"
    - "parse.ts: const [tool = '', nextLabel, input = '[ → x]'] = rest.split(LABEL);"
