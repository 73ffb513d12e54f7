import { check, defineStep, show, toolCall, type Kit } from '#checks';
import { scripted } from '../support/attempts.ts';

async function expectCall(
  t: Kit,
  name: string,
  args: unknown[],
  expected: unknown,
  why: string,
): Promise<void> {
  const { value, thrown } = await t.call('lines.ts', name, args);
  const input = `${name}(${args.map(show).join(', ')})`;
  t.equal(thrown ? `It threw: ${thrown.message}` : value, expected, {
    input,
    why: typeof value === typeof expected ? why : undefined,
  });
}

export default defineStep({
  demo: scripted(
    'Read both files.',
    { 'workspace/short.txt': 'a\nb\n', 'workspace/long.txt': `${'-'.repeat(1999)}🎉 and more` },
    [
      toolCall('read_lines', { filename: 'workspace/short.txt', start: 1, end: 3 }),
      toolCall('read_lines', { filename: 'workspace/long.txt', start: 1, end: 1 }),
    ],
  ),
  checks: [
    check('split', 'A file has the lines that it really holds', async (t) => {
      const [a, b] = [t.random.word(), t.random.word()];
      const cases: [string, string[], string][] = [
        [`${a}\n${b}\n`, [a, b], 'A final newline does not start another line.'],
        [`${a}\n${b}`, [a, b], 'A last line with no newline is still a line.'],
        [`${a}\r\n${b}\r\n`, [a, b], 'The \\r of a CRLF ending is not part of the line.'],
        [
          `\n ${a}\n\n${b} \n\n`,
          ['', ` ${a}`, '', `${b} `, ''],
          'Blank lines and spaces are part of the file. Only the final newline goes.',
        ],
        [`${a}\r\n${b}\n${a}\r\n\r\n`, [a, b, a, ''], 'One file may have both endings.'],
        ['\n', [''], 'This file has one line, which is blank.'],
        [`${a}\r${b}\n`, [`${a}\r${b}`], 'A \\r on its own does not end a line.'],
        [`${a}\n${b}\r`, [a, `${b}\r`], 'A \\r with no \\n after it is part of the line.'],
        [`${a}\r\r\n`, [`${a}\r`], 'Only the \\r just before the \\n belongs to the ending.'],
        [`${a}\u2028${b}\f`, [`${a}\u2028${b}\f`], 'Only \\n and \\r\\n end a line.'],
        [`${a}\n  `, [a, '  '], 'A last line of nothing but spaces is still a line.'],
        ['', [], 'An empty file has no lines.'],
      ];
      for (const [text, lines, why] of cases) await expectCall(t, 'splitLines', [text], lines, why);
    }),
    check('cut', 'A long line is cut between characters', async (t) => {
      const [number, word] = [t.random.int(1, 900), t.random.word()];
      const emoji = t.random.pick(['🎉', '🌱', '🚲']);
      const endsInEmoji = word.padEnd(1999, '-') + emoji;
      const cases: [string, string, string][] = [
        [` ${word} `, ` ${word} `, 'A short line is shown whole, after its number.'],
        [word.padEnd(2000, '-'), word.padEnd(2000, '-'), 'A line of exactly 2,000 is not cut.'],
        [
          word.padEnd(2001, '-'),
          `${word.padEnd(2000, '-')}…`,
          'A long line keeps its first 2,000 characters, and gains an ellipsis.',
        ],
        [
          `${word}\r`.padEnd(2001, '-'),
          `${`${word}\r`.padEnd(2000, '-')}…`,
          'A \\r inside a line is a character like any other.',
        ],
        [
          endsInEmoji + word,
          `${endsInEmoji}…`,
          'The emoji is character 2,000. Cut by code point, so that all of it stays.',
        ],
        [
          emoji.repeat(2000),
          emoji.repeat(2000),
          'These are 2,000 code points, though length says 4,000. Measure by code point too.',
        ],
        [
          emoji.repeat(2001),
          `${emoji.repeat(2000)}…`,
          'Each emoji is one code point, and 2,000 stay.',
        ],
        [
          'e\u0301'.repeat(1001),
          `${'e\u0301'.repeat(1000)}…`,
          'A letter and its accent are two code points here, though they look like one.',
        ],
      ];
      for (const [line, shown, why] of cases) {
        await expectCall(t, 'showLine', [number, line], `${number}: ${shown}`, why);
      }
    }),
  ],
});
