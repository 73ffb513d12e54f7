import { check, defineStep, show, toolCall, type Kit } from '#checks';
import { scripted } from '../support/attempts.ts';

const MAX = 30_000;
const LOG = 'workspace/access.log';

const note = (lines: number, rest: string): string =>
  `(Left out: ${lines} lines, ${rest.length} characters. Ask for a smaller part.)`;

/** `count` different lines of `width` characters, newline included. */
function rows(t: Kit, count: number, width: number): string {
  const word = t.random.word();
  const row = (at: number): string => `${`${at} ${word}`.padEnd(width - 1, '.')}\n`;
  return Array.from({ length: count }, (_, at) => row(at)).join('');
}

/** These results differ in where they stop. */
const showEnd = (value: unknown): string =>
  typeof value === 'string' && value.length > 160
    ? `${value.length} characters, ending in ${show([...value].slice(-100).join(''))}`
    : show(value);

/** `what` describes the result, which is too long to show. */
async function expectBound(
  t: Kit,
  what: string,
  result: string,
  [kept, ending = '']: [kept: string, note?: string],
  why: string,
): Promise<void> {
  const { value, thrown } = await t.call('bound.ts', 'bound', [result]);
  const onlyTheNote =
    ending && typeof value === 'string' && value.slice(0, value.lastIndexOf('(')) === kept;
  const advice = onlyTheNote
    ? 'The right part is kept, so look at the note. It counts only the rest, and a final newline does not start a line.'
    : why;
  t.expect(value === kept + ending, {
    input: `bound(${what})`,
    expected: showEnd(kept + ending),
    actual: thrown ? `It threw: ${thrown.message}` : showEnd(value),
    why: typeof value === 'string' ? advice : undefined,
  });
}

export default defineStep({
  demo: scripted(
    'Which pages were asked for?',
    { [LOG]: Array.from({ length: 5000 }, (_, at) => `GET /tasks/${at + 1} 200\n`).join('') },
    [toolCall('search_file', { filename: LOG, pattern: 'GET' })],
  ),
  checks: [
    check('fits', 'A result that fits is left alone', async (t) => {
      const cases = [
        ['a short result', ` ${t.random.sentence()}\r\n\n`],
        ['an empty result', ''],
        ['30,000 characters in 300 lines', rows(t, 300, 100)],
        ['10,000 short lines', 'a\n'.repeat(10_000)],
        ['one line of 30,000 characters', '-'.repeat(MAX)],
      ] as const;
      for (const [what, result] of cases)
        await expectBound(t, what, result, [result], 'Up to 30,000 characters, nothing changes.');
    }),
    check('lines', 'A long result is cut after a line, and says what is left out', async (t) => {
      const [fit, more] = [rows(t, 428, 70), t.random.int(1001, 1200)];
      const rest = rows(t, more, 70);
      await expectBound(
        t,
        `${428 + more} lines of 70 characters`,
        fit + rest,
        [fit, note(more, rest)],
        'Keep the whole lines that fit in 30,000 characters, and then add the note.',
      );
      const full = rows(t, 300, 100);
      await expectBound(
        t,
        '300 lines of 100 characters, then "x"',
        `${full}x`,
        [full, note(1, 'x')],
        'These 300 lines just fit. The note does not count towards the limit.',
      );
      const [most, last] = [rows(t, 299, 100), rows(t, 1, 101)];
      await expectBound(
        t,
        '299 lines of 100 characters, then one of 101',
        most + last,
        [most, note(1, last)],
        'A line fits only if its newline does too.',
      );
      const [first, others] = [`${t.random.word()}\r\n\n`, `${'🎉'.repeat(MAX / 2)}\n\nend`];
      await expectBound(
        t,
        'two short lines, 15,000 emoji, and two more lines',
        first + others,
        [first, note(3, others)],
        'Stop at the first line that does not fit, and leave the kept ones as they are.',
      );
    }),
    check('one-line', 'A huge first line is cut, between characters', async (t) => {
      const [word, emoji] = [t.random.word(), t.random.pick(['🎉', '🌱', '🚲'])];
      const cases = [
        [
          'one line of 30,001 characters',
          word.padEnd(MAX, '-'),
          '-',
          'Not even one line fits, so keep the first 30,000 characters, and put the note on the next line.',
        ],
        [
          'a line with an emoji across the cut',
          word.padEnd(MAX - 1, '-'),
          `${emoji} ${word}`,
          'The cut would split the emoji, so all of it is left out.',
        ],
        [
          'a line with an emoji just before the cut',
          word.padEnd(MAX - 2, '-') + emoji,
          emoji,
          'The first emoji ends at character 30,000, so it stays.',
        ],
      ] as const;
      for (const [what, kept, rest, why] of cases)
        await expectBound(t, what, kept + rest, [`${kept}\n`, note(1, rest)], why);
    }),
  ],
});
