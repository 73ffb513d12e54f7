- reason: The lesson does not fix the wording of these refusals.
  mutants:
    - 'delete.ts: throw new Denied(`the person said no: [${asked}  → ]stays`);'
    - 'delete.ts: throw new Denied(`[${asked} → ] now leads somewhere else`);'

- reason: When the path has moved, the lesson asks only that nothing is deleted.
  mutants:
    - 'delete.ts: throw new [Denied → Error](`${asked} now leads somewhere'
