import { check, defineStep, toolCall, type Kit, type ToolReply } from '#checks';
import {
  attempt,
  expectError,
  expectGuardedReads,
  expectLines,
  expectOddLines,
  freshFile,
  sampleLines,
  scripted,
} from '../support/attempts.ts';

const FILE = 'workspace/cart.js';
const CART = `const TAX = 0.2;
export function total(prices) {
  const sum = prices.reduce((a, b) => a + b, 0);
  return sum * (1 + TAX);
}`;

const read = (filename: string, start: number, end: number): ToolReply =>
  toolCall('read_lines', { filename, start, end });

function sampleFile(t: Kit) {
  const [path, count] = [freshFile(t), t.random.int(8, 15)];
  const { lines, numbered } = sampleLines(t, count);
  // A line is known by its place, not by its text.
  lines[count - 2] = lines[0]!;
  return { path, count, numbered, files: { [path]: lines.join('\n') } };
}

export default defineStep({
  demo: scripted('Show me the total function.', { [FILE]: CART }, [
    toolCall('search_file', { filename: FILE, pattern: 'total' }),
    read(FILE, 2, 20),
  ]),
  checks: [
    check('range', 'A range counts from 1, and includes both ends', async (t) => {
      const { path, count, numbered, files } = sampleFile(t);
      const at = t.random.int(2, 5);
      const [middle, first, last] = await attempt(t, files, [
        read(path, at, at + 2),
        read(path, 1, 1),
        read(path, count - 1, count),
      ]);
      expectLines(
        t,
        middle,
        numbered(at, at + 1, at + 2),
        'Line 1 is lines[0], and the line numbered end is included.',
      );
      expectLines(
        t,
        first,
        numbered(1),
        'A range may be one line long, and may start on line 1, with no note.',
      );
      expectLines(
        t,
        last,
        numbered(count - 1, count),
        'A range that ends on the last line fits, so it gets no note.',
      );
    }),
    check('clamp', 'A range past either end is clamped, and says so', async (t) => {
      const { path, count, numbered, files } = sampleFile(t);
      const note = `(Clamped: the file has ${count} lines.)`;
      const [over, zero, negative, beyond, before, both] = await attempt(t, files, [
        read(path, count - 1, count + 1),
        read(path, 0, 2),
        read(path, -t.random.int(1, 4), 2),
        read(path, count + 1, count + t.random.int(2, 50)),
        read(path, -5, -t.random.int(1, 4)),
        read(path, 0, count + 1),
      ]);
      expectLines(
        t,
        over,
        [...numbered(count - 1, count), note],
        'Give the lines that exist, then the note, so that the model knows where the file ends.',
      );
      for (const outcome of [zero, negative]) {
        expectLines(
          t,
          outcome,
          [...numbered(1, 2), note],
          () => 'A start below 1 is clamped too: the lines from 1 on, then the note.',
        );
      }
      for (const outcome of [beyond, before]) {
        expectLines(
          t,
          outcome,
          [note],
          () => 'None of these lines exists, so the note is the whole result.',
        );
      }
      const all = numbered(...Array.from({ length: count }, (_, index) => index + 1));
      expectLines(t, both, [...all, note], 'A range past both ends gets one note.');
    }),
    check('backwards', 'A range that runs backwards is an error', async (t) => {
      const { path, count, files } = sampleFile(t);
      const at = t.random.int(2, 5);
      const ranges = [
        [at + 3, at],
        [at + 1, at],
        [count + 3, count + 2],
        [0, -1],
      ] as const;
      for (const outcome of await attempt(
        t,
        files,
        ranges.map(([start, end]) => read(path, start, end)),
      ))
        expectError(
          t,
          outcome,
          '',
          () => 'start is greater than end. That is an error, wherever the two lie.',
        );
    }),
    check('odd-lines', 'A blank line is shown, and a long one is cut', (t) =>
      expectOddLines(t, (file) => read(file, 1, 3)),
    ),
    check('guarded', 'A missing file is an error, and a closed one is not read', (t) =>
      expectGuardedReads(t, (file) => read(file, 1, 2)),
    ),
  ],
});
