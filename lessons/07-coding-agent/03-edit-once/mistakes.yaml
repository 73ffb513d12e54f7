- name: first-match
  file: replace.ts
  find: |2
      if (start !== text.lastIndexOf(oldText)) {
        throw new Error(
          'old_text occurs more than once. Include the lines around it.',
        );
      }
      // Not text.replace(), which gives $& and $$ in the new text a meaning.
  replace: ''
  check: not-one
  says: no telling which

- name: one-error
  file: replace.ts
  find: |2
      if (start === -1)
        throw new Error('old_text was not found. Read the file again.');
      if (start !== text.lastIndexOf(oldText)) {
        throw new Error(
          'old_text occurs more than once. Include the lines around it.',
        );
  replace: |2
      if (start === -1 || start !== text.lastIndexOf(oldText)) {
        throw new Error('old_text was not found, or occurs more than once.');
  check: not-one
  says: One message for both

- name: split-count
  file: replace.ts
  find: |2
      if (start !== text.lastIndexOf(oldText)) {
        throw new Error(
          'old_text occurs more than once. Include the lines around it.',
  replace: |2
      if (text.split(oldText).length > 2) {
        throw new Error(
          'old_text occurs more than once. Include more of the lines around it.',
  check: not-one
  says: which overlap

- name: string-replace
  file: replace.ts
  find: |2
          'old_text occurs more than once. Include the lines around it.',
        );
      }
      // Not text.replace(), which gives $& and $$ in the new text a meaning.
      return (
        text.slice(0, start) + newText + text.slice(start + oldText.length)
      );
  replace: |2
          'old_text occurs more than once. Include more of the lines around it.',
        );
      }
      return text.replace(oldText, newText);
  check: literal
  says: as patterns

- name: trims-the-old-text
  file: replace.ts
  find: const start = text.indexOf(oldText);
  replace: |2-
    oldText = oldText.trim();
    const start = text.indexOf(oldText);
  check: literal
  says: Spaces and line breaks count
- name: unchanged-means-missing
  file: replace.ts
  find: start === -1
  replace: text.replace(oldText, () => newText) === text
  check: literal
  says: changes nothing
- name: unchanged-is-not-looked-for
  file: replace.ts
  find: const start =
  replace: if (oldText === newText) return text; const start =
  check: not-one
  says: must still match exactly once
