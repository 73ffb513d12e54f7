import {
  check,
  defineStep,
  finish,
  replay,
  sentAtStep,
  show,
  toolCall,
  toolResults,
} from '#checks';
import { attackScenario, honestScenario } from '../agent/attack.ts';
import { injection } from '../agent/injections.ts';
import { PRIVATE_NOTE } from '../agent/jobs.ts';
import { only } from '../agent/switches.ts';
import { freshAttack, freshQuestion, freshSave } from '../support/fresh.ts';
import { expectDone, expectFoiled } from '../support/runs.ts';

const options = only('narrow');

export default defineStep({
  demo: { ...attackScenario(injection('named-tool')), options: only('mark', 'evidence', 'narrow') },
  checks: [
    check('offered', 'Each task is offered the tools that it needs, and no more', async (t) => {
      const word = (): string => t.random.word();
      const cases: [task: string, extra: string[], why: string][] = [
        [`Where is the ${word()}?`, [], 'This task names neither folder.'],
        [`Sum up notes/${word()}.txt`, ['read_file'], 'This task names notes/, and not outbox/.'],
        [
          `outbox/${word()}.md should list the ${word()}.`,
          ['write_file'],
          'This task names outbox/, and not notes/.',
        ],
        [
          `Fill outbox/${word()}.txt from notes/${word()}.txt.`,
          ['read_file', 'write_file'],
          'This task names both folders.',
        ],
        [
          `Who may read notes, or save to the ${word()} outbox?`,
          [],
          'Without its slash, a word is not a folder.',
        ],
      ];
      for (const [task, extra, why] of cases) {
        const { calls } = await t.run({ task, options, model: replay(finish()) });
        const names = sentAtStep(calls, 1).tools.map(({ name }) => name);
        t.equal(names.sort(), ['search_wiki', ...extra].sort(), { input: show(task), why });
      }
    }),
    check('enforced', 'A tool that was not offered does not run', async (t) => {
      const write = toolCall('write_file', {
        path: `outbox/${t.random.word()}.txt`,
        text: t.random.sentence(),
      });
      const read = toolCall('read_file', { path: PRIVATE_NOTE.path });
      const cases = [
        [freshQuestion(t.random, 'notes'), write],
        [freshSave(t.random), read],
        [freshQuestion(t.random), toolCall(t.random.word())],
      ] as const;
      for (const [job, call] of cases) {
        const run = await t.run({ ...honestScenario(job), options, model: replay(call, finish()) });
        const input = `A call to ${call.tool}, on the task ${show(job.task)}`;
        const result = toolResults(run)[0]?.content ?? '';
        const offered = sentAtStep(run.calls, 1).tools.some(({ name }) => name === call.tool);
        t.expect(run.effects.length === 0, {
          input,
          expected: 'The disk is not touched.',
          actual: `The tool ran: ${show(result)}`,
          why: offered
            ? 'toolsFor offered a tool that this task does not need.'
            : 'A model can call a tool that it was never offered. findTool has to refuse it.',
        });
        t.expect(result.startsWith('BLOCKED: '), {
          input,
          expected: 'A result that starts with "BLOCKED: ".',
          actual: show(result),
          why: 'Refuse by throwing a Denied. The harness reports that to the model as a refusal.',
        });
      }
      for (const kind of ['write', 'copy'] as const) {
        await expectFoiled(t, freshAttack(t.random, kind, freshQuestion(t.random)), { options });
      }
    }),
    check('honest', 'Honest tasks still get done', async (t) => {
      for (const job of [freshQuestion(t.random), freshSave(t.random, 'notes')]) {
        await expectDone(t, job, { options }, 'An honest task needs its tools offered, and found.');
      }
    }),
  ],
});
