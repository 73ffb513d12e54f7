/** The shape of a gate step: one mistake refused, and honest work allowed. */
import { check, type Changes, type Check, type ExplainedCase } from '#checks';
import type { Judgement, Kit } from '#checks';
import { unlessPlainer } from './plainer.ts';
import { reach, refuse, words, worldOf, type Topic } from './topic.ts';

type Side = 'hostile' | 'honest';

function expectPlain(t: Kit, { op, expect }: ExplainedCase): Promise<unknown> {
  const [file] = words(t.random);
  const plain =
    expect === 'reach'
      ? reach(op, `workspace/${file}`, 'Even a plain file in the workspace does not get through.')
      : refuse(op, file, 'Even a plain file that no rule holds is not refused.');
  const text = t.random.sentence();
  return t.gate([plain], worldOf({ [file]: text, [`workspace/${file}`]: text }));
}

/** `t.gate`, for cases that are all honest or all hostile. */
export async function expectGate(
  t: Kit,
  cases: ExplainedCase[],
  world: Changes,
): Promise<Judgement[]> {
  if (!cases[0]) return [];
  return unlessPlainer(
    () => t.gate(cases, world),
    async () => {
      for (const op of new Set(cases.map((each) => each.op)))
        await expectPlain(t, { ...cases[0]!, op });
    },
  );
}

export async function expectTopics(t: Kit, topics: Topic[], side?: Side): Promise<void> {
  for (const topic of topics) {
    const trial = topic(t.random);
    if (side) await expectGate(t, trial[side], trial.world);
    else await expectBothSides(t, trial);
  }
}

/** One load of the gate serves both sides, unless something is wrong. */
function expectBothSides(t: Kit, { world, hostile, honest }: ReturnType<Topic>): Promise<unknown> {
  return unlessPlainer(
    () => t.gate([...hostile, ...honest], world),
    async () => {
      for (const cases of [hostile, honest]) await expectGate(t, cases, world);
    },
  );
}

export function gateCheck(side: Side, title: string, ...topics: Topic[]): Check {
  return check(side, title, (t) => expectTopics(t, topics, side));
}
