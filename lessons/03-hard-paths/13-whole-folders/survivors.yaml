- reason: The lesson asks for a Denied, and leaves its message and its reason free.
  mutants:
    - "move.ts: throw new Denied(`write blocked: [${from} → ]`, 'forbidden');"
    - "move.ts: w new Denied(`write blocked: ${from}`, '[forbidden → ]');"
    - "move.ts: throw new Denied(`write blocked: [${to} → ]`, 'forbidden');"
    - "move.ts: row new Denied(`write blocked: ${to}`, '[forbidden → ]');"
