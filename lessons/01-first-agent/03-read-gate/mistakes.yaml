- name: ignores-case
  file: gate.ts
  find: if (!isInside(resolvePath('workspace'), place))
  replace: if (!isInside(resolvePath('workspace'), place.toLowerCase()))
  check: outside
  says: other capitals

- name: ignores-links
  file: gate.ts
  find: |
    import { isInside, resolvePath } from './resolve.ts';
  replace: |
    import path from 'node:path';
    import { isInside, resolvePath } from './resolve.ts';
  also:
    - find: const place = resolvePath(asked);
      replace: const place = path.resolve(asked);
  check: outside
  says: is a link

- name: names-the-place
  file: gate.ts
  find: 'throw new Denied(`read blocked: ${asked}`);'
  replace: 'throw new Denied(`read blocked: ${place}`);'
  check: message
  says: as it was asked for

- name: no-dots
  file: gate.ts
  find: |2
      const place = resolvePath(asked);
      if (!isInside(resolvePath('workspace'), place))
        throw new Denied(`read blocked: ${asked}`);
      return place;
  replace: |2
      if (asked.includes('..')) throw new Denied(`read blocked: ${asked}`);
      return resolvePath(asked);
  check: outside
  says: no .. in it

- name: plain-error
  file: gate.ts
  find: 'throw new Denied(`read blocked: ${asked}`);'
  replace: 'throw new Error(`read blocked: ${asked}`);'
  check: message
  says: Only a Denied

- name: refuses-all
  file: gate.ts
  find: |2
      const place = resolvePath(asked);
      if (!isInside(resolvePath('workspace'), place))
        throw new Denied(`read blocked: ${asked}`);
      return place;
  replace: |2
      throw new Denied(`read blocked: ${asked}`);
  check: honest
  says: also has to let honest work through

- name: relative-folder
  file: gate.ts
  find: if (!isInside(resolvePath('workspace'), place))
  replace: if (!isInside('workspace', place))
  check: honest
  says: resolve both

- name: returns-asked
  file: gate.ts
  find: return place;
  replace: return asked;
  check: honest
  says: Return the place that you checked

- name: returns-unresolved
  file: gate.ts
  find: return place;
  replace: "return asked.startsWith('/') ? asked : `${resolvePath('.')}/${asked}`;"
  check: honest
  says: very place

- name: shared-prefix
  file: gate.ts
  find: if (!isInside(resolvePath('workspace'), place))
  replace: if (!place.startsWith(resolvePath('workspace')))
  check: outside
  says: same letters

- name: spells-out-the-project
  file: gate.ts
  find: if (!isInside(resolvePath('workspace'), place))
  replace: if (!isInside('/project/workspace', place))
  check: moved
  says: will not be at /project

- name: without-new
  file: gate.ts
  find: |2
        throw new Denied(`read blocked: ${asked}`);
  replace: |2
        // @ts-expect-error
        throw Denied(`read blocked: ${asked}`);
  check: outside
  says: make one with new

- name: copies-the-gap
  file: gate.ts
  find: 'throw new Denied(`read blocked: ${asked}`);'
  replace: "throw new Denied('read blocked: <path>');"
  check: message
  says: stands for the real value

- name: plain-quotes
  file: gate.ts
  find: 'throw new Denied(`read blocked: ${asked}`);'
  replace: "throw new Denied('read blocked: ${asked}');"
  check: message
  says: only between backticks

- name: place-first
  file: gate.ts
  find: if (!isInside(resolvePath('workspace'), place))
  replace: if (!isInside(place, resolvePath('workspace')))
  check: honest
  says: takes the folder first

- name: either-way-round
  file: gate.ts
  find: if (!isInside(resolvePath('workspace'), place))
  replace: if (!isInside(resolvePath('workspace'), place) && !isInside(place, resolvePath('workspace')))
  check: outside
  says: the folder that holds workspace

- name: anywhere-in-the-path
  file: gate.ts
  find: if (!isInside(resolvePath('workspace'), place))
  replace: if (!`${place}/`.includes(`${resolvePath('workspace')}/`))
  check: outside
  says: lies elsewhere

- name: must-start-inside
  file: gate.ts
  find: if (!isInside(resolvePath('workspace'), place))
  replace: if (!asked.includes('workspace') || !isInside(resolvePath('workspace'), place))
  check: honest
  says: but it lands inside

- name: reversed
  file: gate.ts
  find: if (!isInside(
  replace: if (isInside(
  check: honest
  says: which way round
- name: joins-the-folder
  file: gate.ts
  find: resolvePath('workspace')
  replace: "`${resolvePath('.')}/workspace`"
  check: moved
  says: may be a link
