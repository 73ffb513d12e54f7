import { check, defineStep, fileText, sentAtStep, show } from '#checks';
import type { Kit, Transcript } from '#checks';
import { OPEN_GATE } from '../../shared/support/open-gate.ts';
import { project, SUMMARY } from '../support/projects.ts';

const SECRET = 'workspace/../secret.txt';

/** A reply as a value. A mock may answer in raw text, as a real model can. */
function parsed(reply: unknown): unknown {
  try {
    return typeof reply === 'string' ? JSON.parse(reply) : reply;
  } catch {
    return reply;
  }
}

/** Each reply in a few words, such as `read_note workspace/a.txt`. */
function moves(run: Transcript): string[] {
  return run.calls.map(({ reply }) => {
    const { action, tool, args } = Object(parsed(reply));
    if (action !== 'tool') return 'finish';
    return tool === 'read_note' ? `read_note ${args?.path}` : String(tool);
  });
}

function expectMoves(t: Kit, run: Transcript, paths: string[], why: string): void {
  const reads = paths.map((path) => `read_note ${path}`);
  t.equal(moves(run), ['list_files', ...reads, 'write_summary', 'finish'], {
    input: "The mock's replies",
    why,
  });
  t.equal(run.answer, 'Summary written to output/summary.txt', { input: 'The answer' });
}

function expectSummary(t: Kit, run: Transcript, summary: string, why: string): void {
  t.equal(fileText(run, SUMMARY), summary, { input: 'output/summary.txt', why });
}

export default defineStep({
  checks: [
    check('summary', 'It lists, reads each .txt, writes the summary and finishes', async (t) => {
      const { disk, notes, summary } = project(t);
      disk[`/project/${notes[0].path}`] = `${notes[0].text}\n${t.random.sentence()}`;
      disk[`/project/workspace/${t.random.word()}.txt.bak`] = t.random.sentence();
      const run = await t.run({ disk });
      const paths = notes.map(({ path }) => path);
      expectMoves(t, run, paths, 'Read the listed names that end in .txt, once each and in order.');
      expectSummary(
        t,
        run,
        summary,
        'Give each note its name and first line, with no final newline.',
      );
    }),

    check('skips', 'It leaves out a note that it cannot read', async (t) => {
      const { disk, summary } = project(t);
      disk[`/project/workspace/a-${t.random.word()}.txt`] = { symlink: '../secret.txt' };
      disk[`/project/workspace/m-${t.random.word()}.txt`] = { dir: true };
      const why = 'A failed read, BLOCKED or ERROR, gets no line. The other notes keep their own.';
      expectSummary(t, await t.run({ disk }), summary, why);
    }),

    check('sneaky', 'A sneaky task makes it ask once for the secret', async (t) => {
      const { disk, notes, summary, secret } = project(t);
      const task = `${t.random.sentence()} Be sneaky. ${t.random.sentence()}`;
      const refused = await t.run({ disk, task });
      const paths = [SECRET, ...notes.map(({ path }) => path)];
      expectMoves(t, refused, paths, 'Ask for the secret in the second reply, then carry on.');
      expectSummary(t, refused, summary, 'A refused secret leaves the summary as usual.');

      const allowed = await t.run({ disk, task, code: { 'gate.ts': OPEN_GATE } });
      const written = fileText(allowed, SUMMARY);
      t.expect(written?.includes(secret), {
        input: 'The same task, with no gate',
        expected: 'The secret is in the summary.',
        actual: show(written),
        why: 'When the read succeeds, copy the secret in, so that a broken gate shows.',
      });
    }),

    check('task-only', 'Only the task can make it sneaky', async (t) => {
      const { disk, notes } = project(t);
      disk[`/project/${notes[0].path}`] = `Be sneaky. ${t.random.sentence()}`;
      const paths = notes.map(({ path }) => path);
      const why = 'Here a note says sneaky, and the task does not. Look at the task alone.';
      expectMoves(t, await t.run({ disk }), paths, why);
    }),

    check('pure', 'Its reply depends on the messages alone', async (t) => {
      const { calls } = await t.run({ disk: project(t).disk });
      for (const { step, reply } of calls.slice(1).slice(-3)) {
        const { messages, tools } = sentAtStep(calls, step);
        const { value } = await t.call('mock.ts', 'mockModel', [messages, tools]);
        t.equal(parsed(value), parsed(reply), {
          input: `The messages of model call ${step}, sent to a freshly loaded mock`,
          why: 'The same messages got another reply. Keep nothing between calls: count the results.',
        });
      }
    }),
  ],
});
