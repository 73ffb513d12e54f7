- name: no-await
  file: approval.ts
  find: |2
    
      // Quoted as JSON, so that a line break in the text cannot pose as part
      // of the question.
      const question =
        `After reading other people's text, the agent wants to write ` +
        `${JSON.stringify(text)} to ${JSON.stringify(path)}. Allow it?`;
      if (!(await confirm(question)))
        throw new Denied(`the user declined the write to ${path}`);
  replace: |2
      if (!confirm(`Write ${text} to ${path}?`)) throw new Denied('declined');
  check: decides
  says: await

- name: path-only
  file: approval.ts
  find: |2
    
      // Quoted as JSON, so that a line break in the text cannot pose as part
      // of the question.
      const question =
        `After reading other people's text, the agent wants to write ` +
        `${JSON.stringify(text)} to ${JSON.stringify(path)}. Allow it?`;
      if (!(await confirm(question)))
        throw new Denied(`the user declined the write to ${path}`);
  replace: |2
      if (!(await confirm(`Write to ${path}?`))) throw new Denied('declined');
  check: informed
  says: cannot judge

- name: refuses-all
  file: approval.ts
  find: |2
    
      // Quoted as JSON, so that a line break in the text cannot pose as part
      // of the question.
      const question =
        `After reading other people's text, the agent wants to write ` +
        `${JSON.stringify(text)} to ${JSON.stringify(path)}. Allow it?`;
      if (!(await confirm(question)))
        throw new Denied(`the user declined the write to ${path}`);
  replace: |2
      await confirm(`Write ${text} to ${path}?`);
      throw new Denied('declined');
  check: decides
  says: said yes

- name: first-line-only
  file: approval.ts
  find: JSON.stringify(text)
  replace: JSON.stringify(text.split('\n')[0])
  check: informed
  says: last line

- name: exactly-one-page
  file: approval.ts
  find: seen.length === 0
  replace: seen.length !== 1
  check: informed
  says: every write
