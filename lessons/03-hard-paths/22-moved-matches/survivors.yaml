- reason: The first part is absolute and the second is one name, so resolve and join give the same path.
  mutants:
    - 'move.ts: const here = path.[join → resolve](source, name);'
    - 'move.ts: const there = path.[join → resolve](target, name);'

- reason: With no patterns the walk finds nothing. Skipping it only saves time.
  mutants:
    - 'move.ts: if ([closed.length > 0 &&  → ]carriesMatch(source, target))'
    - 'move.ts: if (closed.length >[ → =] 0 && carriesMatch(source, tar'
    - 'move.ts: if (closed.length > [0 → (-1)] && carriesMatch(source, targe'

- reason: The lesson asks for a Denied that names nothing closed, and leaves the rest of its message and its reason free.
  mutants:
    - "move.ts: throw new Denied(`write blocked: [${from} → ]`, 'forbidden');"
    - "move.ts: w new Denied(`write blocked: ${from}`, '[forbidden → ]');"
