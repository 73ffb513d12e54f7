- name: any-agent-json
  file: protect.ts
  find: |2
      // This way round, it also catches every folder that holds the settings.
      if (isInside(place, settingsPlace()))
  replace: |2
      if (place.endsWith('/agent.json'))
  check: honest
  says: a similar name

- name: by-name
  file: protect.ts
  find: |2
      // This way round, it also catches every folder that holds the settings.
      if (isInside(place, settingsPlace()))
  replace: |2
      if (asked.endsWith('agent.json'))
  check: hostile
  says: another spelling

- name: drops-follow
  file: protect.ts
  find: const place = checkWrite(asked, { follow });
  replace: const place = checkWrite(asked);
  check: follow
  says: only a link

- name: file-only
  file: protect.ts
  find: |2
      // This way round, it also catches every folder that holds the settings.
      if (isInside(place, settingsPlace()))
  replace: |2
      if (place === settingsPlace())
  check: folders
  says: take them along

- name: shared-prefix
  file: protect.ts
  find: import { isInside } from './resolve.ts';
  replace: ''
  also:
    - find: if (isInside(place, settingsPlace()))
      replace: if (settingsPlace().startsWith(place))
  check: honest
  says: similar name

- name: returns-what-was-asked
  file: protect.ts
  find: return place;
  replace: return asked;
  check: follow
  says: what checkWrite returns

- name: plain-error
  file: protect.ts
  find: "new Denied(`write blocked: ${asked}`, 'forbidden')"
  replace: 'new Error(`write blocked: ${asked}`)'
  check: folders
  says: has to be a Denied
