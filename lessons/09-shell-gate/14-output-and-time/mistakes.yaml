- name: start-only
  file: bounds.ts
  find: 'text.slice(-KEPT_AT_EACH_END)'
  replace: "''"
  check: output
  says: 'both ends'

- name: cuts-in-silence
  file: bounds.ts
  find: '[${extra} characters left out]'
  replace: ''
  check: output
  says: 'Unless it is told'

- name: errors-unbounded
  file: bounds.ts
  find: 'shortened(stdout + stderr)'
  replace: 'shortened(stdout) + stderr'
  check: output
  says: 'count the errors'

- name: too-eager
  file: bounds.ts
  find: 'SECONDS = 60'
  replace: 'SECONDS = 10'
  check: patient
  says: 'more than 30 seconds'

- name: only-stops-waiting
  file: bounds.ts
  find: "runShell(command, {\n      signal,\n    })"
  replace: "Promise.race([runShell(command), new Promise<never>((_, reject) => signal.addEventListener('abort', reject))])"
  check: time
  says: 'A race'

- name: throws
  file: bounds.ts
  find: 'if (!signal.aborted) throw'
  replace: 'if (signal.aborted) throw'
  check: time
  says: 'Catch that'

- name: code-137-is-a-timeout
  file: bounds.ts
  find: |-
    return `${shortened(
  replace: |-
    if (exitCode === 137) return 'timed out'; return `${shortened(
  check: whole
  says: must not say so
