- name: same-wait-every-time
  file: retry.ts
  find: 2 ** (tries - 1) *
  replace: 2 *
  check: backoff
  says: must grow

- name: wait-not-awaited
  file: retry.ts
  find: await sleep(waitMs);
  replace: sleep(waitMs);
  check: backoff
  says: must be awaited

- name: retry-after-as-milliseconds
  file: retry.ts
  find: error.retryAfter ?? 0
  replace: (error.retryAfter ?? 0) / 1000
  check: retry-after
  says: is in seconds

- name: jitter-cuts-retry-after
  file: retry.ts
  find: seconds * 1000
  replace: seconds * (800 + Math.random() * 400)
  check: retry-after
  says: Neither jitter

- name: cap-cuts-retry-after
  file: retry.ts
  find: seconds * 1000
  replace: Math.min(seconds, 30) * 1000
  check: retry-after
  says: nor a cap

- name: retry-after-is-a-free-try
  file: retry.ts
  find: if (tries === MAX_TRIES)
  replace: if (tries >= MAX_TRIES && !error.retryAfter)
  check: backoff
  says: Every try counts

- name: waits-after-the-last
  file: retry.ts
  find: if (tries === MAX_TRIES) throw error;
  replace: ''
  also:
    - find: await sleep(waitMs);
      replace: |-
        await sleep(waitMs);
        if (tries === MAX_TRIES) throw error;
  check: backoff
  says: only between two tries
