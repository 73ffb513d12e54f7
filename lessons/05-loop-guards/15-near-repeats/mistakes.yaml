- name: ascii-words
  file: stuck.ts
  find: 'const words: string[] = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];'
  replace: 'const words: string[] = text.toLowerCase().match(/\w+/g) ?? [];'
  check: exploring
  says: outside a to z

- name: deletes-punctuation
  file: stuck.ts
  find: |2
      const words: string[] = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  replace: |2
      const words: string[] =
        text
          .toLowerCase()
          .replace(/\p{P}/gu, '')
          .match(/[\p{L}\p{N}]+/gu) ?? [];
  check: reworded
  says: Punctuation ends a word

- name: first-argument
  file: stuck.ts
  find: |2
        .map((value) =>
  replace: |2
        .slice(0, 1)
        .map((value) =>
  check: exploring
  says: every argument

- name: flattens-objects
  file: stuck.ts
  find: |2
        .map((value) =>
          typeof value === 'string' ? value : JSON.stringify(value),
        )
  replace: |2
        .map((value) => String(value))
  check: exploring
  says: '[object Object]'

- name: glues-the-words
  file: stuck.ts
  find: return words.sort().join(' ');
  replace: return words.sort().join('');
  check: exploring
  says: Keep the words apart

- name: keeps-order
  file: stuck.ts
  find: return words.sort().join(' ');
  replace: return words.join(' ');
  check: reworded
  says: order of the words

- name: needs-a-word
  file: stuck.ts
  find: 'const words: string[] = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];'
  replace: 'const words: string[] = text.toLowerCase().match(/[\p{L}\p{N}]+/gu)!;'
  check: exploring
  says: no words

- name: quotes-strings
  file: stuck.ts
  find: |2
        .map((value) =>
          typeof value === 'string' ? value : JSON.stringify(value),
        )
  replace: |2
        .map((value) => JSON.stringify(value))
  check: reworded
  says: line break

- name: results-alone
  file: stuck.ts
  find: |+
    /**
     * The words in a call's arguments, without their case,
     * order or punctuation.
     */
    function gist({ args }: Step): string {
      const text = Object.values(args)
        .map((value) =>
          typeof value === 'string' ? value : JSON.stringify(value),
        )
        .join(' ');
      const words: string[] = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      return words.sort().join(' ');
    }

  replace: ''
  also:
    - find: |2
            (step) =>
              step.tool === first.tool &&
              step.result === first.result &&
              gist(step) === gist(first),
      replace: |2
            (step) => step.tool === first.tool && step.result === first.result,
  check: exploring
  says: ask different things

- name: words-alone
  file: stuck.ts
  find: |2
        (step) =>
          step.tool === first.tool &&
          step.result === first.result &&
          gist(step) === gist(first),
  replace: |2
        (step) => step.tool === first.tool && gist(step) === gist(first),
  check: exploring
  says: A result changed

- name: underscores-join
  file: stuck.ts
  find: "/[\\p{L}\\p{N}]+/gu"
  replace: "/[\\p{L}\\p{N}_]+/gu"
  check: reworded
  says: only letters and digits
