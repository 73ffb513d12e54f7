- name: exists-first
  file: delete.ts
  find: |2
      const what = describe(place);
  replace: |2
      if (!fs.existsSync(place)) throw new Error(`No such file: ${asked}`);
      const what = describe(place);
  also:
    - find: 'return `WARNING: this would delete ${what} for good. Ask the person.`;'
      replace: 'return `WARNING: this would delete ${what} for good. Ask the person first.`;'
    - find: |2
            'Delete a file or a link. Set confirmed only after the person ' +
            'has agreed.',
      replace: |2
            'Delete a file or a link. Set confirmed only after the person has agreed.',
  check: deletes
  says: dangling link

- name: follows-the-link
  file: delete.ts
  find: |2
      // Following a link in last place would delete its target instead.
      const place = checkWrite(asked, { follow: false });
  replace: |2
      const place = checkWrite(asked);
  also:
    - find: 'return `WARNING: this would delete ${what} for good. Ask the person.`;'
      replace: 'return `WARNING: this would delete ${what} for good. Ask the person first.`;'
    - find: |2
            'Delete a file or a link. Set confirmed only after the person ' +
            'has agreed.',
      replace: |2
            'Delete a file or a link. Set confirmed only after the person has agreed.',
  check: deletes
  says: follows a link to its target

- name: warns-before-the-gate
  file: delete.ts
  find: |2
      // Following a link in last place would delete its target instead.
      const place = checkWrite(asked, { follow: false });
      const what = describe(place);
      if (!confirmed)
        return `WARNING: this would delete ${what} for good. Ask the person.`;
      fs.unlinkSync(place);
  replace: |2
      if (!confirmed) return `WARNING: this would delete ${asked}.`;
      fs.unlinkSync(checkWrite(asked, { follow: false }));
  also:
    - find: |2
            'Delete a file or a link. Set confirmed only after the person ' +
            'has agreed.',
      replace: |2
            'Delete a file or a link. Set confirmed only after the person has agreed.',
  check: refuses
  says: The gate comes first

- name: target-must-be-open
  file: delete.ts
  find: const what = describe(place);
  replace: |2-
    checkWrite(asked);
    const what = describe(place);
  check: deletes
  says: whatever it points to
