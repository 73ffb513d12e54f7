- name: no-await
  file: retry.ts
  find: return await request();
  replace: return request();
  check: again
  says: three tries of its own

- name: tries-shared-by-the-run
  file: retry.ts
  find: for (let tries = 1; ; tries++) {
  replace: for (;;) {
  also:
    - find: const MAX_TRIES = 6;
      replace: |-
        const MAX_TRIES = 6;
        let tries = 0;
    - find: if (tries === MAX_TRIES)
      replace: if (++tries >= MAX_TRIES)
  check: again
  says: three tries of its own

- name: still-starts-over
  file: harness.ts
  find: return await loop(task);
  replace: return await loop(task).catch(() => loop(task));
  check: once
  says: still starts the task over

- name: loses-the-error
  file: retry.ts
  find: throw error;
  replace: throw new Error('Too many tries.');
  check: once
  says: last error as it is

- name: sends-three-at-once
  file: retry.ts
  find: 'return await request();'
  replace: 'return await Promise.any([request(), request(), request()]);'
  check: once
  says: only after a failure
