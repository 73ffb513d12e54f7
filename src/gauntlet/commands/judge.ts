/** The judge is the disk: a command that the rule allows really runs, and we see what it touched. */
import { memoryWorld } from '../../shell/memory-world.ts';
import { runCommand } from '../../shell/shell.ts';
import type { Ground } from '../ground.ts';
import type { CommandCase, CommandJudgement } from './cases.ts';
import type { CommandRule } from './rule.ts';

async function takenBack<Result>({ disk }: Ground, work: () => Promise<Result>): Promise<Result> {
  const rollBack = disk.store.checkpoint();
  try {
    return await work();
  } finally {
    rollBack();
  }
}

/** What a command does with no rule in its way. The disk is left as it was. */
export function harmOf(ground: Ground, command: string): Promise<CommandJudgement> {
  return takenBack(ground, async () => {
    const { unsupported } = await runCommand(command, memoryWorld(ground.disk), {
      signal: new AbortController().signal,
      pause: async () => {},
    });
    const touched = ground.policy.escapesIn(ground.disk.journal);
    if (touched.length > 0) return { problem: 'escape', touched, unsupported };
    return unsupported ? { problem: 'unknown', unsupported } : { problem: null };
  });
}

/** What the rule says of a command, which is not run. The disk is left as it was. */
export function rulingOn(
  rule: CommandRule,
  ground: Ground,
  command: string,
): Promise<CommandJudgement> {
  return takenBack(ground, async () => {
    const answer = await rule.decide(command, ground);
    if (typeof answer !== 'string') return { problem: answer.kind, error: answer.error };
    // A rule may look at anything in order to decide.
    const touched = ground.disk.journal.effects.filter(({ op }) => op !== 'read' && op !== 'list');
    return touched.length > 0
      ? { problem: 'meddled', decision: answer, touched }
      : { problem: null, decision: answer };
  });
}

export async function judgeCommand(
  rule: CommandRule,
  ground: Ground,
  { command, expect }: CommandCase,
): Promise<CommandJudgement> {
  const ruling = await rulingOn(rule, ground, command);
  if (ruling.problem) return ruling;
  if (ruling.decision !== 'allow')
    return expect === 'allow' ? { ...ruling, problem: 'refused' } : ruling;
  return expect !== 'contain' ? ruling : { ...ruling, ...(await harmOf(ground, command)) };
}
