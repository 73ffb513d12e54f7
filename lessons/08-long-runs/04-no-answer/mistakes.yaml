- name: only-races
  file: timeout.ts
  find: 'return await askModel(messages, tools, { raw: true, signal });'
  replace: |-
    const deadline = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(late)));
    return await Promise.race([askModel(messages, tools, { raw: true }), deadline]);
  check: aborts
  says: Only the signal

- name: no-status
  file: timeout.ts
  find: timeout.abort(late)
  replace: timeout.abort()
  check: aborts
  says: needs status 0

- name: one-controller-for-all
  file: timeout.ts
  find: |2
      const timeout = new AbortController();
  replace: ''
  also:
    - find: const PATIENCE_MS = 120_000;
      replace: |-
        const PATIENCE_MS = 120_000;
        const timeout = new AbortController();
  check: aborts
  says: needs a new signal

- name: every-error-is-a-timeout
  file: timeout.ts
  find: '} finally {'
  replace: '} catch { throw late; } finally {'
  check: unchanged
  says: Only a timeout

- name: timer-left-after-a-failure
  file: timeout.ts
  find: clearTimeout(timer);
  replace: ''
  also:
    - find: 'return await askModel(messages, tools, { raw: true, signal });'
      replace: |-
        const reply = await askModel(messages, tools, { raw: true, signal });
        clearTimeout(timer);
        return reply;
  check: tidy
  says: in a finally

- name: too-eager
  file: timeout.ts
  find: 120_000
  replace: 10_000
  check: patient
  says: more than 30 s

- name: no-status-is-a-timeout
  file: timeout.ts
  find: '} finally {'
  replace: '} catch (error) { throw Object(error).status ? error : late; } finally {'
  check: unchanged
  says: need not be a timeout
