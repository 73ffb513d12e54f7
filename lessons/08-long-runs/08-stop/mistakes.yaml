- name: midway-is-cancelled
  file: calls.ts
  find: resultFor(call, INTERRUPTED, true)
  replace: resultFor(call, CANCELLED, true)
  check: batch
  says: may have had its effect

- name: everything-is-in-doubt
  file: calls.ts
  find: resultFor(call, CANCELLED, true)
  replace: resultFor(call, INTERRUPTED, true)
  check: batch
  says: did not run, so say so

- name: looks-once
  file: calls.ts
  find: if (stopSignal().aborted) return resultFor(call, CANCELLED, true);
  replace: ''
  also:
    - find: const results = calls.map((call) => {
      replace: |-
        stopSignal().throwIfAborted();
        const results = calls.map((call) => {
  check: batch
  says: just before each call

- name: leaves-calls-unanswered
  file: calls.ts
  find: for (const result of results) add(await result);
  replace: for (const result of results) if (!stopSignal().aborted) add(await result);
  check: batch
  says: Every call needs one result

- name: forgets-what-had-ended
  file: calls.ts
  find: for (const result of results) add(await result);
  replace: |-
    for (const [at, result] of (await Promise.all(results)).entries())
      add(stopSignal().aborted && result.content !== CANCELLED ? resultFor(calls[at], INTERRUPTED, true) : result);
  check: batch
  says: keeps its own result

- name: sleeps-through-it
  file: retry.ts
  find: 'await sleep(waitMs, undefined, { signal: stopSignal() });'
  replace: |-
    await sleep(waitMs);
    stopSignal().throwIfAborted();
  check: wait
  says: must listen for Stop

- name: stop-replaces-the-timeout
  file: timeout.ts
  find: AbortSignal.any([timeout.signal, stopSignal()])
  replace: stopSignal()
  check: as-before
  says: Only the signal

- name: backoff-is-deaf
  file: retry.ts
  find: '{ signal: stopSignal() }'
  replace: 'error.retryAfter ? { signal: stopSignal() } : {}'
  check: wait
  says: with a retryAfter or without

- name: goes-by-the-message
  file: calls.ts
  find: 'if (stopSignal().aborted) return resultFor(call, INTERRUPTED'
  replace: 'if (/abort/.test(String(error))) return resultFor(call, INTERRUPTED'
  check: batch
  says: keeps its own result

- name: retries-all-but-stop
  file: retry.ts
  find: '!mayPass(error)'
  replace: 'stopSignal().aborted'
  check: as-before
  says: Retry only what may pass

- name: cancelled-is-no-error
  file: calls.ts
  find: resultFor(call, CANCELLED, true)
  replace: resultFor(call, CANCELLED, false)
  check: batch
  says: Mark it as an error
