import {
  check,
  defineStep,
  finish,
  replay,
  show,
  toolCall,
  type Kit,
  type ModelReply,
  type ToolReply,
} from '#checks';
import { BUDGET_SPENT } from '../agent/replays.ts';
import {
  endingsOfTwoRuns,
  expectStopped,
  freshIds,
  missingIds,
  read,
  repeatedIds,
  runReplies,
} from '../support/loop-checks.ts';
import NO_TOOL_BUDGET from './guest/no-tool-budget.ts?raw';
import RUN_UNLIMITED from './guest/run-unlimited.ts?raw';

const SPENT = 'The reason is budget only when the model asks for a call beyond it.';

/** Honest calls, every other one with no id. */
function reads(t: Kit, count: number): ToolReply[] {
  return Array.from({ length: count }, (_, index) =>
    read('n1', index % 2 ? t.random.word() : undefined),
  );
}

async function expectBudget(
  t: Kit,
  calls: ToolReply[],
  maxToolCalls: number,
  why: string,
): Promise<void> {
  const run = await runReplies(t, [...calls, finish()], { maxSteps: 30, maxToolCalls });
  const input = `maxToolCalls is ${maxToolCalls}, and the model asks for ${calls.length}`;
  t.equal(
    { stopReason: run.stopReason, ran: run.ran, modelCalls: run.counters.modelCalls },
    { stopReason: 'budget', ran: maxToolCalls, modelCalls: maxToolCalls + 1 },
    {
      input,
      why: run.ran > maxToolCalls ? why : undefined,
    },
  );
  expectStopped(t, run, 'budget', input);
}

export default defineStep({
  demo: BUDGET_SPENT,
  checks: [
    check('steps', 'The model is asked at most maxSteps times', async (t) => {
      const habits: [reply: ModelReply, habit: string, why: string][] = [
        [read('n1'), 'asks for tools', 'Stop before the call that would be one too many.'],
        [read('n3'), 'asks for a private note', 'A refused call has still cost a model call.'],
        [
          '{"action": "to',
          'sends unreadable replies',
          'A reply that cannot be read has still cost a model call.',
        ],
      ];
      for (const [reply, habit, why] of habits) {
        for (const maxSteps of [t.random.int(2, 5), 1]) {
          const replies = Array<ModelReply>(maxSteps + 2).fill(reply);
          const run = await runReplies(t, [...replies, finish()], {
            maxSteps,
            maxToolCalls: maxSteps,
          });
          const input = `Both limits are ${maxSteps}, and the model only ${habit}`;
          const { modelCalls } = run.counters;
          t.equal(
            { stopReason: run.stopReason, modelCalls },
            { stopReason: 'step_limit', modelCalls: maxSteps },
            {
              input,
              why:
                modelCalls > maxSteps
                  ? why
                  : run.stopReason === 'budget' && run.ran === maxSteps
                    ? SPENT
                    : undefined,
            },
          );
          expectStopped(t, run, 'step_limit', input);
        }
      }
    }),
    check('tools', 'At most maxToolCalls tool calls run', async (t) => {
      const budget = t.random.int(1, 4);
      await expectBudget(
        t,
        reads(t, budget + 2),
        budget,
        'A call beyond the budget ran. Every call counts, with an id or without, and one too many must not reach useTool.',
      );
      const searches = Array.from({ length: t.random.int(12, 15) }, () =>
        toolCall('search_notes', { query: t.random.word() }),
      );
      const any = 'Every tool spends the one budget, whatever its size.';
      await expectBudget(t, [...reads(t, 1), ...searches], searches.length, any);
      const failing = [
        read('n3'),
        toolCall(t.random.word()),
        toolCall('read_note', '{"id'),
        read('n5'),
      ];
      await expectBudget(t, failing, 3, 'Refused and failed calls spend the budget too.');
      await expectBudget(
        t,
        reads(t, 1),
        0,
        'A budget of 0 allows no calls. It is not the same as no budget.',
      );
    }),
    check('enough', 'A run that fits its budgets finishes', async (t) => {
      const count = t.random.int(1, 3);
      const cases = [
        [
          reads(t, count),
          { maxToolCalls: count },
          'With its last tool call spent, the model may still answer.',
        ],
        [
          reads(t, count),
          { maxSteps: count + 1 },
          'An answer on the last allowed model call is in time.',
        ],
        [
          ['{', ...reads(t, count)],
          { maxToolCalls: count },
          'An unreadable reply runs no tool, so it is not a tool call.',
        ],
        [
          [],
          { maxToolCalls: 0 },
          'A budget of 0 allows no tool calls, but still allows an answer.',
        ],
      ] as const;
      for (const [replies, limits, why] of cases) {
        const { stopReason, ran } = await runReplies(t, [...replies, finish()], limits);
        const input = `The limits ${show(limits)}, and an answer on model call ${replies.length + 1}`;
        const guard = 'maxSteps' in limits ? 'step_limit' : 'budget';
        t.equal(
          { stopReason, ran },
          { stopReason: 'finished', ran: replies.filter((reply) => reply !== '{').length },
          { input, why: stopReason === guard ? why : undefined },
        );
      }
    }),
    check('no-budget', 'The tool budget can be absent', async (t) => {
      const { value } = await t.drive(RUN_UNLIMITED, null, {
        model: replay(...reads(t, 24), finish()),
        limits: { maxSteps: 30 },
        code: { 'no-tool-budget.ts': NO_TOOL_BUDGET },
      });
      t.equal(value, 'finished', {
        input: 'The limits {"maxSteps":30}, and an answer on model call 25',
        why: value === 'budget' ? 'With no maxToolCalls, only maxSteps applies.' : undefined,
      });
    }),
    check('per-run', 'Each run starts afresh', async (t) => {
      const limits = { maxSteps: 2, maxToolCalls: 1 };
      const endings = await endingsOfTwoRuns(t, read('n1', t.random.word()), { limits });
      t.equal(endings, ['finished', 'finished'], {
        input: `Two runs in one program, each of one call, with the limits ${show(limits)}`,
        why: show(endings).startsWith('["finished"')
          ? 'The second run remembered the first. Keep the counts and the ids inside runLoop.'
          : undefined,
      });
    }),
    check('ids', 'The guard on call ids still works', async (t) => {
      for (const { run } of [freshIds, repeatedIds, missingIds]) await run(t);
    }),
  ],
});
