- reason: It differs only in a file that mixes both endings, of which the lesson says nothing.
  mutants:
    - "replace.ts: if (text.includes('\\r\\n')[ && text.includes(toCrlf(oldText)) → ]) {"
