import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderBlock } from '../../src/course/markdown.ts';

const TAGS =
  'p h2 h3 h4 h5 h6 a em strong del code pre span ul ol li blockquote hr br table thead tbody tr th td';
const ATTRIBUTES = 'href target rel class start align tabindex';

function parsed(markdown) {
  const holder = document.createElement('template');
  holder.innerHTML = renderBlock(markdown);
  return holder.content;
}

test('a lesson keeps its Markdown, and its tags stay text', () => {
  const page = parsed(
    '# Title\n\nRead <path> and `a<b`, in [the docs](https://example.org/?a=1&b=2). ![A cat](https://example.org/a.png)',
  );
  expect(page.querySelector('h2').textContent).toBe('Title');
  expect(page.querySelector('a').getAttribute('href')).toBe('https://example.org/?a=1&b=2');
  expect(page.querySelector('p').textContent).toBe('Read <path> and a<b, in the docs. A cat');
});

test('no text gives a tag, an attribute or a link of the writer’s choosing', () => {
  const piece = fc.constantFrom(
    ...[
      '<script>',
      '</script>',
      '<pre>',
      '<code>',
      '<kbd>',
      '<img src=x onerror=f()',
      '<a href="',
      '<!--',
      '<table>',
      '>',
      '<',
    ],
    ...[
      '[a](',
      '![a](',
      '[a]: ',
      '[a]',
      '[',
      ']',
      ')',
      '"',
      "'",
      ' onclick=f() ',
      '\\',
      '`',
      '```',
      '```ts\n',
      '~~~"><b ',
      '*',
      '|a|\n|-|\n|',
    ],
    ...[
      'javascript:f()',
      'JaVa\tscript:f()',
      'javascript&colon;f()',
      'data:text/html,',
      '//example.org',
      'https://example.org',
      '#/play',
      'a@example.org',
    ],
    ...['&lt;', '&#60;', '- [x] ', '> ', '# ', '\n', '\n\n', '    ', 'word'],
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14, size: 'max' }), (pieces) => {
      for (const element of parsed(pieces.join('')).querySelectorAll('*')) {
        expect(TAGS.split(' ')).toContain(element.localName);
        for (const name of element.getAttributeNames())
          expect(ATTRIBUTES.split(' ')).toContain(name);
        if (element.localName === 'a')
          expect(element.getAttribute('href')).toMatch(/^(https?:\/\/|#)/i);
      }
    }),
    { seed: 1, numRuns: 4000 },
  );
});

test('quotes that are nested without end are shown as text', () => {
  expect(parsed('>'.repeat(20_000)).textContent).toHaveLength(20_000);
});
