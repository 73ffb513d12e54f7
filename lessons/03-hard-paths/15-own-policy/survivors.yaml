- reason: The lesson asks for a Denied, and leaves its message and its reason free.
  mutants:
    - "protect.ts: throw new Denied(`write blocked: [${asked} → ]`, 'forbidden');"
    - "protect.ts: new Denied(`write blocked: ${asked}`, '[forbidden → ]');"
