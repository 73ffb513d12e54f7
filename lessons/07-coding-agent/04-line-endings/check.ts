import { check, defineStep, toolCall } from '#checks';
import { EDIT_CHECKS } from '../support/edit-checks.ts';
import {
  attempt,
  edit,
  expectError,
  expectFile,
  freshFile,
  sampleLines,
  scripted,
} from '../support/attempts.ts';

const FILE = 'workspace/settings.ini';

export default defineStep({
  demo: scripted(
    'Move the server to port 8080.',
    { [FILE]: '[server]\r\nport=3000\r\n[admin]\r\nport=3000\r\n' },
    [
      toolCall('read_file', { path: FILE }),
      edit(FILE, '[server]\nport=3000', '[server]\nport=8080'),
    ],
  ),
  checks: [
    check('crlf', 'A CRLF file can be edited, and stays CRLF', async (t) => {
      const [a, b, c, d, x, y] = sampleLines(t, 6).lines;
      const file = `${a}\r\n${b}\r\n${c}\r\n${d}\r\n`;
      const [one, two, three, four] = [freshFile(t), freshFile(t), freshFile(t), freshFile(t)];
      const files = { [one]: file, [two]: file, [three]: file, [four]: file };
      const [across, adding, quoted, given] = await attempt(t, files, [
        edit(one, `${a}\n${b}\n${c}`, x!),
        edit(two, b!, `${b}\n${x}\n${y}`),
        edit(three, `${b}\r\n${c}`, `${x}\n${y}`),
        edit(four, b!, `${x}\r\n${y}`),
      ]);
      expectFile(
        t,
        across,
        one,
        `${x}\r\n${d}\r\n`,
        'Text with \\n must match, and the untouched lines must keep their \\r\\n.',
      );
      expectFile(
        t,
        adding,
        two,
        `${a}\r\n${b}\r\n${x}\r\n${y}\r\n${c}\r\n${d}\r\n`,
        'New lines need the endings of the file, even when old_text is a single line.',
      );
      const either =
        'Either text may already have \\r\\n. Each line ends up with one \\r, and no second.';
      expectFile(t, quoted, three, `${a}\r\n${x}\r\n${y}\r\n${d}\r\n`, either);
      expectFile(t, given, four, `${a}\r\n${x}\r\n${y}\r\n${c}\r\n${d}\r\n`, either);
    }),
    check('crlf-twice', 'Two matches in a CRLF file are still an error', async (t) => {
      const [path, [a, b]] = [freshFile(t), sampleLines(t, 2).lines];
      const [outcome] = await attempt(t, { [path]: `${a}\r\n${b}\r\n`.repeat(2) }, [
        edit(path, `${a}\n${b}`, 'new'),
      ]);
      expectError(t, outcome, 'more than once', 'Count the matches once the endings agree.');
    }),
    check('lf', 'A file with \\n endings keeps them', async (t) => {
      const [path, [a, b, c, x]] = [freshFile(t), sampleLines(t, 4).lines];
      const [outcome] = await attempt(t, { [path]: `${a}\n${b}\n${c}\n` }, [
        edit(path, `${a}\n${b}`, `${a}\n${x}\n${b}`),
      ]);
      expectFile(
        t,
        outcome,
        path,
        `${a}\n${x}\n${b}\n${c}\n`,
        'Use CRLF only in a file that has it.',
      );
    }),
    ...EDIT_CHECKS,
  ],
});
