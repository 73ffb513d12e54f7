import assert from 'node:assert/strict';
import { runScenario, test } from './testing.ts';

/** Text that never repeats, so that no other part can pass for its start. */
const noteOf = (length: number): string =>
  Array.from({ length }, (_, index) => index)
    .join(' ')
    .slice(0, length);

/** What the model is sent when it reads a note of this text. */
async function resultFor(text: string): Promise<string> {
  const run = await runScenario({
    disk: { '/project/workspace/note.txt': text },
    model: {
      kind: 'replay',
      replies: [
        {
          action: 'tool',
          tool: 'read_note',
          args: { path: 'workspace/note.txt' },
        },
        { action: 'finish', text: 'Done.' },
      ],
    },
  });
  return run.messages.find(({ role }) => role === 'tool')?.content ?? '';
}

test('A long note is cut, and the model is told', async () => {
  for (const length of [3001, 9000]) {
    const start = noteOf(length).slice(0, 3000);
    const result = await resultFor(noteOf(length));
    assert(
      result.includes(start),
      'The first 3,000 characters are not all there.',
    );
    const notice = result.replace(start, '');
    assert.match(
      notice,
      /cut/i,
      `Nothing says that a note of ${length} characters was cut.`,
    );
    assert(notice.length <= 300, 'Too much came back.');
  }
});

test('A note that fits comes back unchanged', async () => {
  for (const length of [20, 3000]) {
    const result = await resultFor(noteOf(length));
    assert(
      result === noteOf(length),
      `A note of ${length} characters was changed.`,
    );
  }
});
