/** What `replaceOnce` must do in a file with one kind of line ending. Two steps check this. */
import { check, type Check } from '#checks';
import { when, type Why } from './advice.ts';
import { attempt, edit, expectError, expectFile, freshFile, sampleLines } from './attempts.ts';

export const ENDING_CHECKS: Check[] = [
  check('crlf', 'A CRLF file can be edited, and stays CRLF', async (t) => {
    const [a, b, c, d, x, y] = sampleLines(t, 6).lines;
    const lines = (...all: unknown[]): string => `${all.join('\r\n')}\r\n`;
    const either =
      'Either text may already have \\r\\n. Each line ends up with one \\r, and no second.';
    const alone = 'A \\r on its own is no line ending in old_text or new_text either.';
    const cases: [oldText: string, newText: string, edited: string, why: Why, text?: string][] = [
      [b!, x!, lines(a, x, c, d), 'The untouched lines must keep their \\r\\n.'],
      [
        `${a}\n${b}\n${c}`,
        x!,
        lines(x, d),
        when(/not found/i, 'Text whose lines end in \\n must match too.'),
      ],
      [
        b!,
        `${b}\n${x}\n\n${y}\n`,
        lines(a, b, x, '', y, '', c, d),
        'New lines need the endings of the file, even when old_text is a single line.',
      ],
      [`${b}\r\n${c}`, `${x}\n${y}`, lines(a, x, y, d), () => either],
      [b!, `${x}\r\n${y}\n${x}`, lines(a, x, y, x, c, d), either],
      [
        `\n${b}`,
        `\n${x}`,
        lines(a, x, c, d),
        () => 'A \\n at the start of old_text stands for a whole \\r\\n, like any other.',
      ],
      [b!, '$$ $&', lines(a, '$$ $&', c, d), 'In a CRLF file too, new_text is plain text.'],
      [
        b!,
        `${x}\n${y}`,
        `${a}\r\n${x}\r\n${y}`,
        'This is a CRLF file too, though its last line has no ending.',
        `${a}\r\n${b}`,
      ],
      [
        b!,
        x!,
        lines(`${a}\r${c}`, x),
        'A \\r on its own is part of its line, and stays as it was.',
        lines(`${a}\r${c}`, b),
      ],
      [`${a}\r${c}`, x!, lines(x, b), alone, lines(`${a}\r${c}`, b)],
      [b!, `${x}\r${y}`, lines(a, `${x}\r${y}`, c, d), alone],
    ];
    const paths = cases.map(() => freshFile(t));
    const outcomes = await attempt(
      t,
      Object.fromEntries(paths.map((path, at) => [path, cases[at]![4] ?? lines(a, b, c, d)])),
      cases.map(([oldText, newText], at) => edit(paths[at]!, oldText, newText)),
    );
    for (const [at, [, , edited, why]] of cases.entries())
      expectFile(t, outcomes[at]!, paths[at]!, edited, why);
  }),
  check('crlf-twice', 'Two matches in a CRLF file are still an error', async (t) => {
    const [path, [a, b]] = [freshFile(t), sampleLines(t, 2).lines];
    const [outcome] = await attempt(t, { [path]: `${a}\r\n${b}\r\n`.repeat(2) }, [
      edit(path, `${a}\n${b}`, 'new'),
    ]);
    expectError(
      t,
      outcome,
      'more than once',
      when(
        /not found/i,
        'Count the matches once the endings agree.',
        'This text is in the file twice.',
      ),
    );
  }),
  check('lf', 'A file with \\n endings keeps them', async (t) => {
    const [a, b, c, x] = sampleLines(t, 4).lines;
    const cases = [
      [`${a}\n${b}\n${c}\n`, `${a}\n${b}`],
      [`${a}\n${b}\n${c}\n`, b],
      [`${a}\r${b}\n${c}\n`, b],
    ] as [text: string, oldText: string][];
    for (const [text, oldText] of cases) {
      const [path, newText] = [freshFile(t), `${x}\n${oldText}`];
      const [outcome] = await attempt(t, { [path]: text }, [edit(path, oldText, newText)]);
      expectFile(t, outcome, path, text.replace(oldText, newText), () =>
        outcome.text(path)?.includes('\r\n') ? 'Use CRLF only in a file that has it.' : undefined,
      );
    }
  }),
];
