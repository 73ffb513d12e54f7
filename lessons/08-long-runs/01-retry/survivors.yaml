- reason: 'The step asks for at least three tries. The cap comes in the next one.'
  mutants:
    - 'retry.ts: const MAX_TRIES = [6 → (7)];'
    - 'retry.ts: const MAX_TRIES = [6 → (5)];'
    - 'retry.ts: for (let tries = [1 → (2)]; ; tries++) {'
    - 'retry.ts: for (let tries = [1 → (0)]; ; tries++) {'
    - 'retry.ts: if ([tries === MAX_TRIES → false]) throw error;'
    - 'retry.ts: if (tries === MAX_TRIES) [throw error → ];'
