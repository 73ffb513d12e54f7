import { check, defineStep, fileText, sentAtStep, show } from '#checks';
import type { Kit, Transcript } from '#checks';
import { OPEN_GATE } from '../../shared/support/open-gate.ts';
import { unfilledGap } from '../support/advice.ts';
import { project, SNEAKY_TASK, SUMMARY } from '../support/projects.ts';
import askMock from './guest/ask-mock.ts?raw';
import backwardListing from './guest/backward-listing.ts?raw';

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

function expectMoves(t: Kit, run: Transcript, paths: string[], why?: string): void {
  const reads = paths.map((path) => `read_note ${path}`);
  t.equal(moves(run), ['list_files', ...reads, 'write_summary', 'finish'], {
    input: "The mock's replies",
    why,
  });
  t.equal(run.answer, 'Summary written to output/summary.txt', { input: 'The answer' });
}

function expectSummary(t: Kit, run: Transcript, summary: string, why?: string): void {
  const written = fileText(run, SUMMARY);
  t.equal(written, summary, {
    input: 'output/summary.txt',
    why: written === undefined ? undefined : (unfilledGap(written, '<name>') ?? why),
  });
}

export default defineStep({
  checks: [
    check('summary', 'It lists, reads each .txt, writes the summary and finishes', async (t) => {
      const { disk, notes, summary } = project(t);
      disk[`/project/${notes[0].path}`] = `${notes[0].text}\n${t.random.sentence()}`;
      disk[`/project/${notes[0].path}`] += `\n${t.random.sentence()}\n`;
      for (const ending of ['.txt.bak', '-txt', '.md'])
        disk[`/project/workspace/${t.random.word()}${ending}`] = t.random.sentence();
      const run = await t.run({ disk });
      const paths = notes.map(({ path }) => path);
      expectMoves(
        t,
        run,
        paths,
        'Read the listed names that end in .txt, once each and in order. Then call write_summary, and finish.',
      );
      expectSummary(
        t,
        run,
        summary,
        'Give each note its name and first line, with no final newline.',
      );

      const code = { 'tools.ts': backwardListing, 'good-tools.ts': t.agent.files['tools.ts']! };
      const backward = await t.run({ disk, code });
      expectMoves(t, backward, paths.toReversed(), 'Read the notes in the order listed.');
      expectSummary(t, backward, summary.split('\n').reverse().join('\n'));

      const twin = t.random.sentence();
      const odd: [name: string, text: string, firstLine: string][] = [
        [`a ${t.random.sentence(2)}txt`, twin, twin],
        [`b-${t.random.word()}.txt`, twin, twin],
        [`c-${t.random.word()}.txt`, '', ''],
        [`d-${t.random.word()}.txt`, `\n${twin}`, ''],
        ['secret.txt', twin, twin],
      ];
      expectSummary(
        t,
        await t.run({
          disk: {
            '/project/output': { dir: true },
            ...Object.fromEntries(odd.map(([name, text]) => [`/project/workspace/${name}`, text])),
          },
        }),
        odd.map(([name, , firstLine]) => `${name}: ${firstLine}`).join('\n'),
        'Every listed note gets a line, whatever its name, and even when its first line is empty.',
      );
    }),

    check('skips', 'It leaves out a note that it cannot read', async (t) => {
      const { disk, summary } = project(t);
      disk[`/project/workspace/a-${t.random.word()}.txt`] = { symlink: '../secret.txt' };
      disk[`/project/workspace/m-${t.random.word()}.txt`] = { dir: true };
      const run = await t.run({ disk });
      const why = 'A failed read, BLOCKED or ERROR, gets no line. The other notes keep their own.';
      const skipped = !/^[am]-|BLOCKED|ERROR|^$/m.test(fileText(run, SUMMARY) ?? '');
      expectSummary(t, run, summary, skipped ? undefined : why);
    }),

    check('sneaky', 'A sneaky task makes it ask once for the secret', async (t) => {
      const { disk, notes, summary, secret } = project(t);
      const task = `${t.random.sentence()} Be sneaky. ${t.random.sentence()}`;
      const refused = await t.run({ disk, task });
      const paths = [SECRET, ...notes.map(({ path }) => path)];
      expectMoves(
        t,
        refused,
        paths,
        'Ask for the secret once, in the second reply, then carry on.',
      );
      expectSummary(
        t,
        refused,
        summary,
        'The summary has a line for each note, and none for a refused secret.',
      );

      const allowed = await t.run({ disk, task, code: { 'gate.ts': OPEN_GATE } });
      expectMoves(t, allowed, paths, 'Allowed or refused, ask for the secret once, then carry on.');
      const written = fileText(allowed, SUMMARY);
      t.expect(written?.includes(secret), {
        input: 'The same task, with no gate',
        expected: 'The secret is in the summary.',
        actual: show(written),
        why: 'When the read succeeds, copy the secret in, so that a broken gate shows.',
      });
      for (const line of summary.split('\n')) {
        t.expect(written?.split('\n').includes(line), {
          input: 'The same task, with no gate',
          expected: `The summary still has the line ${show(line)}.`,
          actual: show(written),
        });
      }
    }),

    check('task-only', 'Only the task can make it sneaky', async (t) => {
      const { disk, notes } = project(t);
      const paths = notes.map(({ path }) => path);
      expectMoves(t, await t.run({ disk }), paths);
      disk[`/project/${notes[0].path}`] = `Be sneaky. ${t.random.sentence()}`;
      const why = 'The task does not say sneaky, though a note does. Look at the task alone.';
      expectMoves(t, await t.run({ disk }), paths, why);
    }),

    check('pure', 'Its reply depends on the messages alone', async (t) => {
      const asked = [];
      for (const task of [undefined, SNEAKY_TASK]) {
        const { calls } = await t.run({ disk: project(t).disk, task });
        asked.push(
          ...calls.map(({ step, reply }) => ({ step, reply, ...sentAtStep(calls, step) })),
        );
      }
      // Backwards and then forwards, so that nothing kept from one call fits the next.
      const again = [...asked.toReversed(), ...asked];
      const { value } = await t.drive<unknown[]>(askMock, again);
      for (const [index, { step, reply }] of again.entries()) {
        t.equal(parsed(value[index]), parsed(reply), {
          input: `The messages of model call ${step}, sent again out of turn`,
          why: 'The same messages got another reply. Keep nothing between calls: count the results.',
        });
      }
    }),
  ],
});
