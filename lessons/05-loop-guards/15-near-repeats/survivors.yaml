- reason: match() gives a list or null, and ?? and || treat both alike.
  mutants:
    - "stuck.ts: const words: string[] = [text.toLowerCase().match(/[\\p{L}\\p{N}]+/gu) ?? [] → (text.toLowerCase().match(/[\\p{L}\\p{N}]+/gu)) || ([])];"
