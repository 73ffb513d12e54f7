import { check, defineStep, toolCall, type Kit } from '#checks';
import { when, type Why } from '../support/advice.ts';
import {
  attempt,
  edit,
  expectError,
  expectFile,
  freshFile,
  sampleLines,
  scripted,
} from '../support/attempts.ts';
import { EDIT_CHECKS } from '../support/edit-checks.ts';
import { ENDING_CHECKS } from '../support/ending-checks.ts';

const FILE = 'workspace/settings.txt';

type Case = [text: string, oldText: string, newText: string, edited: string];

async function expectEdits(t: Kit, cases: Case[], advice: string): Promise<void> {
  const why: Why = when(
    /not found/i,
    'Apart from its line endings, this text is in the file. Make them alike on both sides before you search.',
    advice,
  );
  const paths = cases.map(() => freshFile(t));
  const outcomes = await attempt(
    t,
    Object.fromEntries(cases.map(([text], at) => [paths[at]!, text])),
    cases.map(([, oldText, newText], at) => edit(paths[at]!, oldText, newText)),
  );
  for (const [at, [, , , edited]] of cases.entries())
    expectFile(t, outcomes[at]!, paths[at]!, edited, why);
}

export default defineStep({
  demo: scripted('Change b to 5.', { [FILE]: 'a = 1\r\nb = 2\nc = 3\n' }, [
    toolCall('read_file', { path: FILE }),
    edit(FILE, 'a = 1\nb = 2\nc = 3', 'a = 1\nb = 5\nc = 3'),
  ]),
  checks: [
    check('mixed', 'Text matches whatever its endings, and the rest stays', async (t) => {
      const [a, b, c, d, e, x] = sampleLines(t, 6).lines;
      const text = `${a}\r\n\r\n🎉\n${b}\r\n${c}\n${d}\r\n${e}\n`;
      const cut = (oldText: string, inFile: string): Case => [
        text,
        oldText,
        x!,
        text.replace(inFile, x!),
      ];
      const across = `${b}\r\n${c}\n${d}`;
      await expectEdits(
        t,
        [
          cut(a!, a!),
          cut(e!, e!),
          cut(`${b}\n${c}\n${d}`, across),
          cut(`${b}\r\n${c}\r\n${d}`, across),
          cut(`${b}\n${c}\r\n${d}`, across),
          cut(`\n${c}\n`, `\r\n${c}\n`),
          cut(`\n${d}\n`, `\n${d}\r\n`),
          [`${a}\r\r\n${b}\r${c}\n`, c!, x!, `${a}\r\r\n${b}\r${x}\n`],
        ],
        'Only the match may change. Find both of its ends in the file itself, which is longer than the copy, and cut there.',
      );
    }),
    check('quoted', 'The lines inside a match keep their endings', async (t) => {
      const [a, b, c, d, e, x] = sampleLines(t, 6).lines;
      const quoted = `${a}\n${b}\n${c}\n${d}`;
      const cases = [
        ['\r\n', '\n'],
        ['\n', '\r\n'],
      ].flatMap(([one, other]): Case[] => {
        const file = (middle: string): string =>
          `${e}\r\n${e}\r\n${a}${one}${middle}${c}${one}${d}${other}`;
        const text = file(`${b}${other}`);
        return [
          [text, quoted, `${a}\n${x}\n${c}\n${d}`, file(`${x}${other}`)],
          [text, quoted, `${a}\n${c}\n${d}`, file('')],
        ];
      });
      await expectEdits(
        t,
        cases,
        'A line that is repeated, or changed in place, keeps its own ending. Give fitEndings the real text, and the ends of the match in it.',
      );
    }),
    check('mixed-twice', 'Places that differ only in their endings are two matches', async (t) => {
      const [path, [a, b]] = [freshFile(t), sampleLines(t, 2).lines];
      const outcomes = await attempt(t, { [path]: `${a}\r\n${b}\n${a}\n${b}\n` }, [
        edit(path, `${a}\n${b}`, 'new'),
        edit(path, `${a}\r\n${b}`, 'new'),
      ]);
      for (const outcome of outcomes)
        expectError(
          t,
          outcome,
          'more than once',
          'The model cannot tell these two places apart. Count the matches once the endings are alike.',
        );
    }),
    ...ENDING_CHECKS,
    ...EDIT_CHECKS,
  ],
});
