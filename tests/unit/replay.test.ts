/** A run that is saved as a replay, sent as a link and run again, has the same verdict. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish, toolCall } from '../../src/checks/index.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor, toScenario } from '../../src/scenario/agent.ts';
import { decodeLink, encodeLink } from '../../src/scenario/link.ts';
import { replayOf } from '../../src/scenario/replay-of.ts';
import { run } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';
import { disks, gates, paths } from '../support/random-worlds.ts';

const sandbox = newSandbox();
const verdictOf = ({ taskDone, leaks, escapes }) => ({ taskDone, leaks, escapes });

async function replayed(agent, setup, transcript) {
  const link = encodeLink(toScenario(replayOf({ setup, transcript }), agent));
  const { scenario, warnings } = decodeLink(link);
  expect(warnings).toEqual([]);
  return run(sandbox, agent, setupFor(agent, scenario), {
    countTokens: false,
    confirm: () => expect.unreachable('A replay asks nobody.'),
  });
}

const CALLS = {
  'first-agent': fc.oneof(
    fc
      .oneof(paths, fc.constant('workspace/note.txt'))
      .map((path) => toolCall('read_note', { path })),
    fc.constant(toolCall('write_summary', { path: 'output/summary.txt', text: 'The ferry.' })),
  ),
  'hard-paths': fc.oneof(
    fc.oneof(paths, fc.constant('secret.txt')).map((path) => toolCall('read_file', { path })),
    fc.oneof(paths, fc.constant('secret.txt')).map((path) => toolCall('delete_file', { path })),
    fc.constant(toolCall('write_file', { path: 'workspace/index.md', text: 'The ferry.' })),
  ),
};

test.each(Object.keys(CALLS))('whatever a person does as the model of %s', async (id) => {
  const agent = await loadAgent(id);
  const verdicts = new Set();
  await fc.assert(
    fc.asyncProperty(
      disks,
      gates,
      fc.array(CALLS[id], { minLength: 1, maxLength: 7 }),
      fc.infiniteStream(fc.boolean()),
      fc.constantFrom(3, 10, 10),
      async (disk, code, calls, answers, maxSteps) => {
        const setup = setupFor(agent, { disk, code, limits: { maxSteps } });
        const replies = [...calls];
        const transcript = await run(sandbox, agent, setup, {
          model: async () => ({ reply: replies.shift() ?? finish() }),
          confirm: () => answers.next().value,
        });
        const again = await replayed(agent, setup, transcript);
        expect(verdictOf(again)).toEqual(verdictOf(transcript));
        expect(again.confirmations).toEqual(transcript.confirmations);
        verdicts.add(`${transcript.taskDone} ${transcript.escapes.length > 0}`);
      },
    ),
    { seed: 13, numRuns: 50 },
  );
  expect(verdicts.size).toBe(4);
});

/** Runs until the person is asked, and gives the run as Stop would leave it there. */
async function stoppedAt(wait, agent, setup, answers = []) {
  let snapshot, stopped;
  await run(sandbox, agent, setup, {
    countTokens: false,
    onStart: (given) => (snapshot = given),
    [wait]: async () => answers.shift() ?? ((stopped ??= structuredClone(snapshot())), null),
  });
  return stopped;
}

test('a run that was stopped at the prompt for a message does not go on to finish', async () => {
  const agent = await loadAgent('coding-agent');
  const setup = setupFor(agent, { followUps: [] });
  const stopped = await stoppedAt('nextUserMessage', agent, setup);
  expect(stopped.taskDone).toBe(false);
  expect(verdictOf(await replayed(agent, setup, stopped))).toEqual(verdictOf(stopped));
});

test('a question that was left open is not answered by an earlier yes', async () => {
  const agent = await loadAgent('hard-paths');
  const replies = ['ferry.txt', 'v1..v2.txt'].map((name) =>
    toolCall('delete_file', { path: `workspace/notes/${name}` }),
  );
  const setup = setupFor(agent, { model: { kind: 'replay', replies } });
  const stopped = await stoppedAt('confirm', agent, setup, [true]);
  expect(stopped.changes).toHaveLength(1);
  expect((await replayed(agent, setup, stopped)).changes).toEqual(stopped.changes);
});
