import { check, defineStep, finish } from '#checks';
import { diskWith } from '../agent/ledger.ts';
import { BARE, expectAppended, expectKept } from '../support/sessions.ts';
import { aLine, answering, append, expectResumed, logOf, turnsIn } from '../support/world.ts';

export default defineStep({
  demo: { disk: diskWith(6), interruptions: [{ kind: 'stop', atMs: 1700, restart: true }] },
  checks: [
    check('kept', 'Each task gets back what it saved', expectKept),
    check('appended', 'An entry is written at once, and once', expectAppended),
    check('resumes', 'A run that is killed goes on where it was', async (t) => {
      const lines = [aLine(t), aLine(t), aLine(t)];
      const replies = [...lines.map((line) => append(line)), finish()];
      const model = answering((messages) => ({ ...replies[turnsIn(messages)]!, delayMs: 10_000 }));
      const done = t.random.int(1, 3);
      const interruptions = [{ kind: 'kill', atMs: done * 10_000 + 5000, restart: true } as const];
      const run = await t.run({ disk: BARE, interruptions }, { model });
      const input = `A kill after ${done} of 3 appends, and a restart`;
      expectResumed(t, run, input, 'The new start must load all that the old one saved.');
      t.equal(logOf(run), lines.join(''), { input });
    }),
  ],
});
