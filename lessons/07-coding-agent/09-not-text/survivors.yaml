- reason: The test only saves reading the file twice. Text without that character is always sound.
  mutants:
    - "text-file.ts: [text.includes('\\uFFFD') &&  → ]!fs.readFileSync(place).equals"
    - "text-file.ts: text.includes('[\\uFFFD → ]') &&"
