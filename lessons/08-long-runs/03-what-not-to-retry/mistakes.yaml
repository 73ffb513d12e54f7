- name: lists-the-hopeless
  file: retry.ts
  find: return status === 0 || status === 408 || status === 429 || status >= 500;
  replace: return status !== 400 && status !== 401;
  check: hopeless
  says: only what may pass

- name: retries-a-bug
  file: retry.ts
  find: status === 0 ||
  replace: '!status ||'
  check: hopeless
  says: only what may pass

- name: forgets-the-connection
  file: retry.ts
  find: status === 0 ||
  replace: ''
  check: passing
  says: failed connection

- name: shortens-the-wait
  file: retry.ts
  find: if (retryAfter > LONGEST_WAIT_SECONDS) return false;
  replace: ''
  also:
    - find: seconds * 1000
      replace: Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000
  check: quota
  says: nobody wants to sit

- name: wraps-the-error
  file: retry.ts
  find: if (!mayPass(error)) throw error;
  replace: 'if (!mayPass(error)) throw new Error(`Cannot retry: ${error.message}`);'
  check: hopeless
  says: need its fields
