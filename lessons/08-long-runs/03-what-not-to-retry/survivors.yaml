- reason: 'Between a minute and an hour, the learner draws the line.'
  mutants:
    - 'retry.ts: const LONGEST_WAIT_SECONDS = [300 → (301)];'
    - 'retry.ts: const LONGEST_WAIT_SECONDS = [300 → (299)];'
    - 'retry.ts: if (retryAfter >[ → =] LONGEST_WAIT_SECONDS) return'

- reason: 'Any default below the longest wait does the same.'
  mutants:
    - 'retry.ts: function mayPass({ status, retryAfter = [0 → (1)] }: ProviderError): boolean {'
    - 'retry.ts: function mayPass({ status, retryAfter = [0 → (-1)] }: ProviderError): boolean {'

- reason: "The lesson's table says nothing of status 499."
  mutants:
    - 'retry.ts: === 408 || status === 429 || status >= [500 → (499)];'
