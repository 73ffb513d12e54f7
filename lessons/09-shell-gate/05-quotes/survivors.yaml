- reason: 'So far only the program’s name is looked at, and no listed one has a backslash. The next steps on paths check the exact text.'
  mutants:
    - "read-line.ts: word.text += piece.slice(1, -1)[.replace(/\\\\([$`\"\\\\])/g, '$1') → ];"
    - "read-line.ts: piece.slice(1, -1).replace(/\\\\([$`\"\\\\])/[g → ], '$1');"
    - "read-line.ts: e.slice(1, -1).replace(/\\\\([$`\"\\\\])/g, '[$1 → ]');"
