import { check, defineStep, toolCall, type Kit, type ToolReply } from '#checks';
import { when, type Why } from '../support/advice.ts';
import { LARGE_FILE } from '../agent/workload.ts';
import {
  attempt,
  expectGuardedReads,
  expectLines,
  expectOddLines,
  freshFile,
  sampleLines,
  scripted,
} from '../support/attempts.ts';

const search = (filename: string, pattern: string): ToolReply =>
  toolCall('search_file', { filename, pattern });

/** `sign` is the lines that a known mistake shows instead, or what its result says. */
type Mistake = [sign: number[] | RegExp, advice: string];

/** Searches twelve lines, of which those numbered in `marks` are the given text. */
async function expectSearch(
  t: Kit,
  marks: Record<number, string>,
  pattern: string,
  shown: number[],
  why: string | Mistake,
): Promise<void> {
  const [path, { lines, numbered }] = [freshFile(t), sampleLines(t, 12)];
  for (const [number, mark] of Object.entries(marks)) lines[Number(number) - 1] = mark;
  const [outcome] = await attempt(t, { [path]: lines.join('\n') }, [search(path, pattern)]);
  const result = (numbers: number[]): string[] =>
    numbers.length > 0 ? numbered(...numbers) : [`No matches for '${pattern}' in ${path}`];
  const advice: Why =
    typeof why === 'string' ? why : when(Array.isArray(why[0]) ? result(why[0]) : why[0], why[1]);
  expectLines(t, outcome, result(shown), advice);
}

const NONE = /^No match/i;
const newMark = (t: Kit): string => t.random.word().toUpperCase();

export default defineStep({
  demo: {
    ...scripted('Find the route that creates a task.', {}, [
      search('workspace/routes/tasks.js', 'router.post('),
    ]),
    disk: LARGE_FILE.disk,
  },
  checks: [
    check('context', 'A match comes with its number, and a line on either side', async (t) => {
      const [mark, at] = [newMark(t), t.random.int(3, 9)];
      await expectSearch(
        t,
        { [at]: `${t.random.word()} ${mark} ${t.random.word()}` },
        mark,
        [at - 1, at, at + 1],
        'Show the match and its two neighbours, numbered from 1.',
      );
      await expectSearch(
        t,
        { 1: mark, 12: mark },
        mark,
        [1, 2, 11, 12],
        'Every match counts, and the first and last lines have only one neighbour.',
      );
      await expectSearch(
        t,
        { 12: mark },
        mark,
        [11, 12],
        [[1, 11, 12], 'The first line has no line before it. at(-1) is the last one.'],
      );
    }),
    check('overlap', 'Overlapping context is merged', async (t) => {
      const [mark, at] = [newMark(t), t.random.int(2, 8)];
      await expectSearch(
        t,
        { [at]: mark, [at + 2]: mark },
        mark,
        [at - 1, at, at + 1, at + 2, at + 3],
        [[at - 1, at, at + 1, at + 1, at + 2, at + 3], 'A line between two matches is shown once.'],
      );
      await expectSearch(
        t,
        { 2: '}', 3: mark, 4: '}', 6: '}', 7: mark, 8: '}', 11: mark },
        mark,
        [2, 3, 4, 6, 7, 8, 10, 11, 12],
        'Lines that read the same are still different lines, each with its own number.',
      );
    }),
    check('patterns', 'A pattern works as a regex, and as text', async (t) => {
      const [mark, at] = [newMark(t), t.random.int(3, 9)];
      const around = [at - 1, at, at + 1];
      await expectSearch(t, { [at]: `${mark}42` }, `^${mark}\\d+$`, around, [
        NONE,
        'This pattern is a regex, to be tried on each line.',
      ]);
      await expectSearch(t, { [at]: '' }, '^$', around, [
        NONE,
        'This regex matches a blank line. An empty match is still a match.',
      ]);
      await expectSearch(
        t,
        { [at]: `${mark}1`, [at + 1]: `${mark}2` },
        `${mark}\\d`,
        [...around, at + 2],
        [around, 'Two lines in a row match. A regex with the g flag would skip the second.'],
      );
      await expectSearch(
        t,
        { [at]: `x.${mark}(a)`, 12: `${mark.toLowerCase()}(a)` },
        `${mark}(`,
        around,
        [
          /^(ERROR|No match)/,
          'This pattern does not compile, so it is plain text, anywhere in a line.',
        ],
      );
      await expectSearch(t, { [at]: `${mark}(a, b)` }, `${mark}(a, b)`, around, [
        NONE,
        'This pattern compiles, but matches only as plain text. Try both.',
      ]);
      await expectSearch(
        t,
        { 2: `${mark}.1`, 8: `${mark}-1` },
        `${mark}.1`,
        [1, 2, 3, 7, 8, 9],
        [
          [1, 2, 3],
          'One line matches as text, and another only as a regex. Try both on every line.',
        ],
      );
      await expectSearch(
        t,
        { 2: `x ${mark}`, 8: `x${mark}` },
        ` ${mark}`,
        [1, 2, 3],
        [[1, 2, 3, 7, 8, 9], 'A space in the pattern is part of it.'],
      );
    }),
    check('no-match', 'No match is said in so many words', async (t) => {
      const mark = newMark(t);
      await expectSearch(
        t,
        {},
        mark,
        [],
        [
          /^$|<pattern>|<filename>|no match/i,
          'When nothing matches, return exactly this message, with the pattern and the filename as they were sent.',
        ],
      );
      await expectSearch(t, { 5: mark.toLowerCase() }, mark, [], [[4, 5, 6], 'Case matters.']);
      await expectSearch(t, {}, `${mark}(`, [], 'No line holds this text.');
    }),
    check('odd-lines', 'A blank line is shown, and a long one is cut', (t) =>
      expectOddLines(t, search),
    ),
    check('whole-line', 'The whole of a long line is searched', async (t) => {
      const [path, mark, start] = [freshFile(t), newMark(t), '-'.repeat(2000)];
      const [early, outcome] = await attempt(t, { [path]: `${start} ${mark}` }, [
        search(path, '-'),
        search(path, mark),
      ]);
      expectLines(
        t,
        early,
        [`1: ${start}…`],
        'A long line that matches is shown as showLine gives it.',
      );
      expectLines(
        t,
        outcome,
        [`1: ${start}…`],
        when(
          /^No match/,
          'The match lies past the cut. Search the line itself, and cut only what you show.',
        ),
      );
    }),
    check('guarded', 'A missing file is an error, and a closed one is not read', (t) =>
      expectGuardedReads(t, (file) => search(file, 'a')),
    ),
  ],
});
