import {
  check,
  defineStep,
  show,
  toolCall,
  type DiskImage,
  type Kit,
  type ToolReply,
} from '#checks';
import { when } from '../support/advice.ts';
import {
  attempt,
  edit,
  expectError,
  expectFile,
  expectLines,
  freshFile,
  project,
  scripted,
  type Outcome,
} from '../support/attempts.ts';
import asPipe from './guest/as-pipe.ts?raw';

const MARK = '\uFEFF';
const PNG = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0\x1f\xf3\xffa';

type Case = [content: string, why: string];

const read = (path: string): ToolReply => toolCall('read_file', { path });
/** A file with one byte for each character. */
const bytes = (latin1: string) => ({ base64: btoa(latin1) });

/** Reads each file, and then edits its `<word>`. `save` gives what goes on the disk. */
async function readAndEdit(t: Kit, cases: Case[], save: (content: string) => DiskImage[string]) {
  const word = t.random.word().toUpperCase();
  const files = cases.map(([content, why]) => {
    const path = freshFile(t);
    return { path, asked: `./${path}`, content: content.replace('<word>', word), word, why };
  });
  const outcomes = await attempt(
    t,
    Object.fromEntries(files.map(({ path, content }) => [path, save(content)])),
    files.flatMap(({ asked }) => [read(asked), edit(asked, word, 'new')]),
  );
  return files.map((file, at) => ({
    ...file,
    shown: outcomes[2 * at]!,
    edited: outcomes[2 * at + 1]!,
  }));
}

/** A read and an edit of each file must fail with these words. Gives their outcomes. */
async function expectRefused(t: Kit, cases: Case[], words: string): Promise<Outcome[]> {
  const files = await readAndEdit(t, cases, bytes);
  return files.flatMap(({ asked, content, why, shown, edited }) =>
    [shown, edited].map((plain) => {
      const outcome = { ...plain, input: `${plain.input}, on the bytes ${show(content)}` };
      expectError(t, outcome, words, () => why);
      expectError(t, outcome, asked, () => 'Call the file by name, as the model wrote it.');
      return outcome;
    }),
  );
}

export default defineStep({
  demo: scripted(
    'Put tea up to 3, look at the logo, and find the header of the guest list.',
    {
      'workspace/menu.txt': bytes('Cr\xe8me 4\nTea 2\n'),
      'workspace/logo.png': bytes(PNG),
      'workspace/guests.csv': `${MARK}name,table\nguest,1\n`,
    },
    [
      edit('workspace/menu.txt', 'Tea 2', 'Tea 3'),
      read('workspace/menu.txt'),
      read('workspace/logo.png'),
      toolCall('search_file', { filename: 'workspace/guests.csv', pattern: '^name' }),
    ],
  ),
  checks: [
    check('binary', 'A binary file is refused', async (t) => {
      const cases: Case[] = [
        ['\0<word>', 'This file has a NUL, so it is binary, though it is valid UTF-8.'],
        [`<word>${'-'.repeat(t.random.int(9000, 9999))}\0.`, 'A NUL may be anywhere in the file.'],
        [`${PNG}<word>`, 'This file has a NUL, and bad bytes too. Look for the NUL first.'],
      ];
      await expectRefused(t, cases, 'binary');
    }),
    check('encoding', 'A file that is not UTF-8 is refused', async (t) => {
      const cases: Case[] = [
        ['<word>\nCr\xe8me\n', 'The byte e8 is Latin-1. Read as UTF-8 and saved, it is lost.'],
        [
          '<word> \xf0\x9f\x8e',
          'This ends in three bytes of an emoji, and � takes three too. Compare the bytes, not their number.',
        ],
        ['<word> \xef\xbf\xbd \xa3', 'This file has a � of its own, and also a bad byte.'],
        [`<word>${'-'.repeat(t.random.int(9000, 9999))}\xff`, 'A bad byte may be anywhere.'],
      ];
      for (const { input, result } of await expectRefused(t, cases, 'UTF-8')) {
        t.expect(!/binary/i.test(result), {
          input,
          expected: 'An error that does not say "binary".',
          actual: show(result),
          why: 'This file has no NUL. Saved as UTF-8, it could be edited, and the person needs to hear that.',
        });
      }
    }),
    check('text', 'Any other file is read and edited exactly', async (t) => {
      const cases: Case[] = [
        [' crème 日本 🎉\r\n<word> ', 'This is valid UTF-8, and all of it counts.'],
        ['\x1b[1m<word>\f\x01', 'Of the control characters, only a NUL makes a file binary.'],
        ['\uFFFD <word>', 'This file is valid UTF-8, and holds a � of its own.'],
        [`<word>${MARK}.`, 'A U+FEFF that is not at the start is part of the text.'],
      ];
      for (const { path, content, word, why, shown, edited } of await readAndEdit(
        t,
        cases,
        String,
      )) {
        expectLines(t, shown, [content], () => why);
        expectFile(t, edited, path, content.replace(word, 'new'), () => why);
      }
      const path = freshFile(t);
      const [empty] = await attempt(t, { [path]: '' }, [read(path)]);
      expectLines(t, empty, [''], () => 'An empty file is text too.');
    }),
    check('mark', 'A byte-order mark is never shown, and an edit keeps it', async (t) => {
      const [path, word] = [freshFile(t), t.random.word()];
      const [shown, edited] = await attempt(t, { [path]: `${MARK}${word}, è` }, [
        read(path),
        edit(path, `${word},`, 'new'),
      ]);
      expectLines(
        t,
        shown,
        [`${word}, è`],
        when(/^\uFEFF/, 'The result starts with the invisible mark. readText leaves it out.'),
      );
      expectFile(
        t,
        edited,
        path,
        `${MARK}new è`,
        'The file starts with an invisible mark, which readExactText must keep. A TextDecoder drops it, unless you pass ignoreBOM: true.',
      );
    }),
    check('kept', 'A pipe and a huge file are still refused', async (t) => {
      const path = freshFile(t);
      const { value } = await t.drive(asPipe, `/project/${path}`, {
        disk: project({ [path]: 'text' }),
        secrets: [],
      });
      t.equal(value, 'An error.', {
        input: 'readText, on a named pipe',
        why: 'Keep the test of the kind of file. Reading a real pipe would wait for ever.',
      });
      const [huge] = await attempt(t, { [path]: '-'.repeat(10_000_001) }, [read(path)]);
      expectError(t, huge, '', 'Keep the test of the size. This file is over 10 MB.');
    }),
  ],
});
