- reason: It differs only in a file that mixes both endings, which the lesson leaves free.
  mutants:
    - "replace.ts: if (text.includes('\\r\\n')[ && text.includes(toCrlf(oldText)) → ]) {"
