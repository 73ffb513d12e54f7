- name: must-exist
  file: gate.ts
  find: |
    import { isInside, resolvePath } from './resolve.ts';
  replace: |
    import fs from 'node:fs';
    import { isInside, resolvePath } from './resolve.ts';
  also:
    - find: |2
          const place = resolvePath(asked);
          if (!isInside(resolvePath('output'), place))
      replace: |2
          const place = fs.realpathSync(asked);
          if (!isInside(resolvePath('output'), place))
  check: honest
  says: Nothing is at this path yet

- name: no-absolute
  file: gate.ts
  find: if (!isInside(resolvePath('output'), place))
  replace: if (asked.startsWith('/') || !isInside(resolvePath('output'), place))
  check: honest
  says: is absolute, and still lands inside

- name: says-read
  file: gate.ts
  find: 'throw new Denied(`write blocked: ${asked}`);'
  replace: 'throw new Denied(`read blocked: ${asked}`);'
  check: message
  says: '"write blocked: "'

- name: spells-out-the-project
  file: gate.ts
  find: if (!isInside(resolvePath('output'), place))
  replace: if (!isInside('/project/output', place))
  check: moved
  says: will not be at /project

- name: whole-project
  file: gate.ts
  find: if (!isInside(resolvePath('output'), place))
  replace: if (!isInside(resolvePath('.'), place))
  check: outside
  says: takes it out again
- name: makes-folders-first
  file: gate.ts
  find: if (!isInside(resolvePath('output'), place))
  replace: "fs.mkdirSync(path.dirname(place), { recursive: true }); if (!isInside(resolvePath('output'), place))"
  also:
    - find: import { isInside,
      replace: import fs from 'node:fs'; import path from 'node:path'; import { isInside,
  check: message
  says: leave no trace
