- name: any-allowed-file
  file: delete.ts
  find: |2
    
      // The disk may have changed during the wait, and the yes was for this
      // place only.
      if (checkChange(asked, { follow: false }) !== place) {
        throw new Denied(
          `${asked} changed while the person was being asked`,
          'forbidden',
        );
      }
      fs.unlinkSync(place);
  replace: |2
      fs.unlinkSync(checkChange(asked, { follow: false }));
  check: elsewhere
  says: said yes to another one

- name: follows-the-second-time
  file: delete.ts
  find: |2
      // The disk may have changed during the wait, and the yes was for this
      // place only.
      if (checkChange(asked, { follow: false }) !== place) {
  replace: |2
      // The disk may have changed during the wait, and the yes was for this place only.
      if (checkChange(asked) !== place) {
  check: earlier
  says: The last name is a link

- name: twice-before
  file: delete.ts
  find: if (asksBeforeDelete()) await approve(`Delete ${place}?`);
  replace: ''
  also:
    - find: |2
          fs.unlinkSync(place);
      replace: |2
          if (asksBeforeDelete()) await approve(`Delete ${place}?`);
          fs.unlinkSync(place);
  check: outside
  says: after the await

- name: no-await
  file: delete.ts
  find: await approve(`Delete ${place}?`);
  replace: approve(`Delete ${place}?`).catch(() => {});
  check: person
  says: Wait for approve

- name: only-the-policy-again
  file: delete.ts
  find: 'if (checkChange(asked, { follow: false }) !== place) {'
  replace: 'if (checkWrite(asked, { follow: false }) !== place) {'
  also:
    - find: import { Denied }
      replace: import { checkWrite, Denied }
  check: outside
  says: now the settings
