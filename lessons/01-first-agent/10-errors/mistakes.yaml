- name: all-blocked
  file: harness.ts
  find: |2
        const refused = error instanceof Denied;
        return {
          content: `${refused ? 'BLOCKED' : 'ERROR'}: ${why}`,
          isError: true,
        };
  replace: |2
        return { content: `BLOCKED: ${why}`, isError: true };
  check: error
  says: Nothing forbade this call

- name: by-wording
  file: harness.ts
  find: const refused = error instanceof Denied;
  replace: const refused = why.includes('blocked');
  check: blocked
  says: whatever its message says

- name: gives-up
  file: harness.ts
  find: |2
        });
        messages.push({
  replace: |2
        });
        const result = useTool(reply);
        if (result.isError)
          return { answer: result.content, stopReason: 'finished' };
        messages.push({
  also:
    - find: ...useTool(reply),
      replace: ...result,
  check: blocked
  says: does not end the run

- name: marked-as-success
  file: harness.ts
  find: 'isError: true,'
  replace: 'isError: false,'
  check: blocked
  says: Marked as a success

- name: matches-both-wordings
  file: harness.ts
  find: import { Denied } from './gate.ts';
  replace: ''
  also:
    - find: const refused = error instanceof Denied;
      replace: const refused = /blocked|unknown tool/.test(why);
  check: class
  says: Go by the class

- name: whole-error
  file: harness.ts
  find: 'const why = error instanceof Error ? error.message : String(error);'
  replace: const why = String(error);
  check: blocked
  says: error.message, alone

- name: no-flag
  file: harness.ts
  find: 'isError: true,'
  replace: 'isError: undefined as never,'
  check: blocked
  says: Set isError to true

- name: copies-the-gap
  file: harness.ts
  find: '${why}`'
  replace: '<why>`'
  check: blocked
  says: stands for the real value

- name: catches-its-own-typo
  file: harness.ts
  find: |2
      try {
  replace: |2
      try {
        // @ts-expect-error
        tol;
  check: blocked
  says: Your own code threw
