- name: any-case
  file: harness.ts
  find: const isError = content.startsWith('Error:');
  replace: const isError = /^error:/i.test(content);
  check: successes
  says: capital E

- name: anywhere
  file: harness.ts
  find: const isError = content.startsWith('Error:');
  replace: const isError = content.includes('Error:');
  check: successes
  says: only mentions an error

- name: no-colon
  file: harness.ts
  find: const isError = content.startsWith('Error:');
  replace: const isError = content.startsWith('Error');
  check: successes
  says: the colon is part

- name: only-when-true
  file: harness.ts
  find: const isError = content.startsWith('Error:');
  replace: const isError = content.startsWith('Error:') || undefined;
  check: successes
  says: Every result needs

- name: refusals-only
  file: harness.ts
  find: const isError = content.startsWith('Error:');
  replace: const isError = content.includes('outside the project');
  check: errors
  says: Not only refusals

- name: trims-first
  file: harness.ts
  find: const isError = content.startsWith('Error:');
  replace: const isError = content.trim().startsWith('Error:');
  check: successes
  says: starts with a space

- name: adds-to-the-text
  file: harness.ts
  find: |2
          content,
          isError,
  replace: |2
          content: isError ? `${content} Try again.` : content,
          isError,
  check: errors
  says: its text unchanged
