- reason: 'The folder is absolute, so both give one path.'
  mutants:
    - "session.ts: const folder = path.[join → resolve](ROOT, 'sessions');"
    - "session.ts: const file = path.[join → resolve](folder, `${hash.toString('hex"

- reason: 'A little more or less of the hash still tells tasks apart.'
  mutants:
    - "session.ts: th.join(folder, `${hash.toString('hex', [0 → (1)], 8)}.jsonl`);"
    - "session.ts: th.join(folder, `${hash.toString('hex', [0 → (-1)], 8)}.jsonl`);"
    - "session.ts: join(folder, `${hash.toString('hex', 0, [8 → (9)])}.jsonl`);"
    - "session.ts: join(folder, `${hash.toString('hex', 0, [8 → (7)])}.jsonl`);"
