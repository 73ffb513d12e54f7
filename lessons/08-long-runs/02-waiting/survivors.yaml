- reason: "The curve and the jitter are the learner's. Each of these still grows, from a first wait that is in range."
  mutants:
    - 'retry.ts: const backoff = 2 ** (tries - 1) [* → /] (1 + Math.random() / 4);'
    - 'retry.ts: const backoff = [2 → (3)] ** (tries - 1) * (1 + Math.ra'
    - 'retry.ts: const backoff = 2 ** (tries [- → +] 1) * (1 + Math.random() / 4);'
    - 'retry.ts: const backoff = 2 ** (tries - [1 → (2)]) * (1 + Math.random() / 4);'
    - 'retry.ts: const backoff = 2 ** (tries - [1 → (0)]) * (1 + Math.random() / 4);'
    - 'retry.ts: const backoff = 2 ** (tries - 1) * (1 [+ → -] Math.random() / 4);'
    - 'retry.ts: const backoff = 2 ** (tries - 1) * ([1 → (2)] + Math.random() / 4);'
    - 'retry.ts: const backoff = 2 ** (tries - 1) * ([1 → (0)] + Math.random() / 4);'
    - 'retry.ts: = 2 ** (tries - 1) * (1 + Math.random() [/ → *] 4);'
    - 'retry.ts: 2 ** (tries - 1) * (1 + Math.random() / [4 → (5)]);'
    - 'retry.ts: 2 ** (tries - 1) * (1 + Math.random() / [4 → (3)]);'
    - 'retry.ts: const waitMs = Math.ceil(seconds * [1000 → (1001)]);'

- reason: 'With no retryAfter, or one of 0, the backoff of at least a second decides.'
  mutants:
    - 'retry.ts: const seconds = Math.max(backoff, [error.retryAfter ?? 0 → (error.retryAfter) || (0)]);'
    - 'retry.ts: = Math.max(backoff, error.retryAfter ?? [0 → (1)]);'
    - 'retry.ts: = Math.max(backoff, error.retryAfter ?? [0 → (-1)]);'

- reason: 'The lesson offers the log line, and does not ask for it.'
  mutants:
    - "retry.ts: [log('retry', { waitMs, why: error.message }) → ];"
    - "retry.ts: log('[retry → ]', { waitMs, why: error.messag"
    - "retry.ts: log('retry', { [waitMs → ...{}], why: error.message });"
    - "retry.ts: log('retry', { waitMs, [why: error.message → ...{}] });"
