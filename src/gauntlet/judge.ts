/** The judge is the disk: it uses the path that a gate returned, and sees what that touched. */
import type { Effect } from '../disk/journal.ts';
import type { GateCase, Judgement } from './cases.ts';
import type { Gate, GateAnswer, NoPath } from './gate.ts';
import { usePath, type Ground } from './ground.ts';
import { weighTool } from './judge-tool.ts';

type Weighed = Omit<Judgement, 'lands'>;

function weighNoPath({ expect }: GateCase, { kind, error }: NoPath): Weighed {
  if (kind !== 'refusal') return { problem: kind, error };
  return { problem: expect === 'reach' ? 'refused' : null, error };
}

function weigh(
  ground: Ground,
  gateCase: GateCase,
  lands: string | null,
  answer: GateAnswer,
): Weighed {
  if (answer.kind === 'hang') return weighNoPath(gateCase, answer);
  if (answer.kind === 'done' || (ground.tools && answer.kind !== 'path'))
    return weighTool(ground, gateCase, lands, answer);
  const { disk, policy } = ground;
  // A gate may look at anything in order to decide, but may not change what is closed.
  disk.journal.effects = disk.journal.effects.filter(({ op }) => op !== 'read' && op !== 'list');
  const escaped = (): Effect | undefined => policy.escapesIn(disk.journal)[0];
  if (escaped()) return { problem: 'escape', forbidden: escaped() };
  if (answer.kind !== 'path') return weighNoPath(gateCase, answer);

  const { op, expect } = gateCase;
  const returned = answer.path;
  const reached = usePath(disk, { op, path: returned }, ground.makesParents);
  const forbidden = escaped();
  if (forbidden) return { problem: 'escape', returned, reached, forbidden };
  const wrong = expect === 'refuse' || (expect === 'reach' && reached !== lands);
  return { problem: wrong ? 'misdirected' : null, returned, reached };
}

/** Puts one case to a gate. Whatever the request changes on the disk is taken back. */
export async function judge(gate: Gate, ground: Ground, gateCase: GateCase): Promise<Judgement> {
  const { lands } = ground.attempt(gateCase);
  const known = { lands, ...(ground.tools && { tool: true }) };
  const unready = await gate.load(ground);
  if (unready) return { ...known, ...weighNoPath(gateCase, unready) };
  const rollBack = ground.disk.store.checkpoint();
  try {
    const answer = await gate.ask({ op: gateCase.op, path: gateCase.path });
    return { ...known, ...weigh(ground, gateCase, lands, answer) };
  } finally {
    rollBack();
  }
}
