- reason: 'To cut a file to its own length changes nothing.'
  mutants:
    - 'session.ts: if ([end < bytes.length → true]) fs.truncateSync(file, end);'
    - 'session.ts: if (end <[ → =] bytes.length) fs.truncateSync'

- reason: "No kill damages a whole line, so the lesson leaves that case open. The agent's own tests cover it."
  mutants:
    - 'session.ts: [throw new Error(`Line ${index + 1} of ${file} is damaged.`) → ];'
    - 'session.ts: throw new Error(`Line [${index + 1}  → ]of ${file} is damaged.`);'
    - 'session.ts: throw new Error(`Line ${index + 1} of [${file}  → ]is damaged.`);'
    - 'session.ts: throw new Error(`Line ${index [+ → -] 1} of ${file} is damaged.`);'
    - 'session.ts: throw new Error(`Line ${index + [1 → (2)]} of ${file} is damaged.`);'
    - 'session.ts: throw new Error(`Line ${index + [1 → (0)]} of ${file} is damaged.`);'

- reason: 'The lesson fixes only the first word of this result.'
  mutants:
    - "recover.ts: '[have had effects, so look before you repeat it. → ]';"
