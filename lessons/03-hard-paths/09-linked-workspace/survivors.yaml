- reason: Any throw is a refusal so far. Only the gauntlet step asks that each one is a Denied.
  mutants:
    - 'gate.ts: if (holding.length === 0) throw new [Denied → Error](message);'
    - 'gate.ts: if (refused) throw new [Denied → Error](message);'
