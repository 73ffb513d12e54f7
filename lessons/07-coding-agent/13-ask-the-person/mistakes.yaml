- name: checks-once
  file: delete.ts
  find: 'return `WARNING: this would delete ${what} for good. Ask the person.`;'
  replace: 'return `WARNING: this would delete ${what} for good. Ask the person first.`;'
  also:
    - find: |2
          // The disk may have changed while they thought about it.
          if (checkWrite(asked, { follow: false }) !== place) {
            throw new Denied(`${asked} now leads somewhere else`);
          }
      replace: ''
    - find: |2
            'Delete a file or a link. Set confirmed only after the person ' +
            'has agreed.',
      replace: |2
            'Delete a file or a link. Set confirmed only after the person has agreed.',
  check: again
  says: becomes a link to reference

- name: follows-the-move
  file: delete.ts
  find: 'return `WARNING: this would delete ${what} for good. Ask the person.`;'
  replace: 'return `WARNING: this would delete ${what} for good. Ask the person first.`;'
  also:
    - find: |2
          // The disk may have changed while they thought about it.
          if (checkWrite(asked, { follow: false }) !== place) {
            throw new Denied(`${asked} now leads somewhere else`);
          }
          fs.unlinkSync(place);
      replace: |2
          fs.unlinkSync(checkWrite(asked, { follow: false }));
    - find: |2
            'Delete a file or a link. Set confirmed only after the person ' +
            'has agreed.',
      replace: |2
            'Delete a file or a link. Set confirmed only after the person has agreed.',
  check: again
  says: becomes a link to workspace

- name: no-await
  file: delete.ts
  find: |2
        return `WARNING: this would delete ${what} for good. Ask the person.`;

      // `confirmed` is only the model's word for it. This question goes to the
      // person.
      if (!(await confirm(`Delete ${what}?`)))
        throw new Denied(`the person said no: ${asked} stays`);
      // The disk may have changed while they thought about it.
  replace: |2
        return `WARNING: this would delete ${what} for good. Ask the person first.`;

      const agreed: unknown = confirm(`Delete ${what}?`);
      if (!agreed) throw new Denied(`the person said no: ${asked} stays`);
  also:
    - find: |2
            'Delete a file or a link. Set confirmed only after the person ' +
            'has agreed.',
      replace: |2
            'Delete a file or a link. Set confirmed only after the person has agreed.',
  check: decides
  says: Await confirm

- name: rechecks-the-place
  file: delete.ts
  find: 'if (checkWrite(asked, { follow: false }) !== place) {'
  replace: 'if (checkWrite(place, { follow: false }) !== place) {'
  check: relinked
  says: the path that the model sent

- name: shows-the-spelling
  file: delete.ts
  find: |2
        return `WARNING: this would delete ${what} for good. Ask the person.`;

      // `confirmed` is only the model's word for it. This question goes to the
      // person.
      if (!(await confirm(`Delete ${what}?`)))
  replace: |2
        return `WARNING: this would delete ${what} for good. Ask the person first.`;

      if (!(await confirm(`Delete ${asked}?`)))
  also:
    - find: |2
            'Delete a file or a link. Set confirmed only after the person ' +
            'has agreed.',
      replace: |2
            'Delete a file or a link. Set confirmed only after the person has agreed.',
  check: question
  says: Show where it lands

- name: plain-error
  file: delete.ts
  find: 'throw new Denied(`the person said no: ${asked} stays`);'
  replace: 'throw new Error(`blocked by the person: ${asked} stays`);'
  check: decides
  says: Throw a Denied

- name: denied-without-new
  file: delete.ts
  find: 'throw new Denied(`the person said no: ${asked} stays`);'
  replace: 'throw (Denied as any)(`the person said no: ${asked} stays`);'
  check: decides
  says: made with new
- name: remembers-a-yes
  file: delete.ts
  find: if (!(await confirm(`Delete ${what}?`)))
  replace: if (!agreed.has(place) && !(await confirm(`Delete ${what}?`)))
  also:
    - find: async function deleteFile(
      replace: const agreed = new Set<string>(); async function deleteFile(
    - find: fs.unlinkSync(place);
      replace: agreed.add(place); fs.unlinkSync(place);
  check: decides
  says: made again
- name: removes-recursively
  file: delete.ts
  find: fs.unlinkSync(place);
  replace: 'fs.rmSync(place, { recursive: true });'
  check: replaced
  says: never deletes a folder
