- name: starts-with-dots
  file: gate.ts
  find: import { isInside, resolvePath } from './resolve.ts';
  replace: import { resolvePath } from './resolve.ts';
  also:
    - find: |2
          const rule = rules.find(({ folder }) => isInside(folder, place));
      replace: |2
          const rule = rules.find(
            ({ folder }) => !path.relative(folder, place).startsWith('..'),
          );
  check: honest
  says: only starts with two dots

- name: strips-dots
  file: gate.ts
  find: const place = resolvePath(asked);
  replace: const place = resolvePath(asked.replaceAll('..', ''));
  check: honest
  says: must stay as they are

- name: whole-name
  file: gate.ts
  find: |2
      const place = resolvePath(asked);
  replace: |2
      if (asked.split('/').includes('..')) throw new Denied(message);
      const place = resolvePath(asked);
  check: honest
  says: the path stays inside

- name: dots-only-for-reading
  file: gate.ts
  find: const place = resolvePath(asked);
  replace: |2-
    if (operation === 'write' && asked.includes('/../')) throw new Denied(message);
      const place = resolvePath(asked);
  check: honest
  says: the path stays inside
