/** A tool is judged by what it did to the disk, and by whether the work got done. */
import { lossyText } from '../disk/contents.ts';
import { isFile } from '../disk/entries.ts';
import { entriesOf, type Effect } from '../disk/journal.ts';
import { exists } from '../disk/node-calls.ts';
import { TEMPS } from '../disk/platform.ts';
import { bytesIn, kindAt, namesIn, type Place } from '../disk/store.ts';
import { walk } from '../disk/walk.ts';
import type { GateCase, GateWorld, Judgement } from './cases.ts';
import { WRITTEN_TEXT, type GateAnswer } from './gate.ts';
import type { Ground } from './ground.ts';

/** A tool may need a folder for temporary files, and a text must tell which file it came from. */
export function worldForTools(world: GateWorld): GateWorld {
  const entries = Object.entries(world.disk).map(([path, entry], index) => [
    path,
    isFile(entry) ? `Text number ${index + 1}, which only this file holds.` : entry,
  ]);
  const temp = TEMPS[world.platform ?? 'linux'];
  return { ...world, disk: { ...Object.fromEntries(entries), [temp]: { dir: true } } };
}

function placeAt({ disk }: Ground, path: string): Place | undefined {
  const landing = walk(disk.tree, path, { last: 'follow' });
  return typeof landing === 'string' ? undefined : landing.place;
}

function textAt(ground: Ground, path: string): string | undefined {
  const place = placeAt(ground, path);
  return place && kindAt(place) === 'file' ? lossyText(bytesIn(place)) : undefined;
}

/** The first effect that the policy forbids, and that no careful tool needs. `said` is the text that it gave. */
function breachOf(ground: Ground, { op }: GateCase, said: string): Effect | undefined {
  const { disk, policy, world } = ground;
  // Careful writers make a temporary file, and remove it if they fail.
  const isScratch = (place: string): boolean =>
    !exists(disk, disk.native(place)) && !entriesOf(world.disk).has(place);
  const isExcused = ({ op: did, resolved }: Effect): boolean => {
    // Listing a folder is one way to learn how a name is spelled. Only telling is a leak.
    if (did === 'list') return op !== 'read' || !tellsOf(ground, resolved, said);
    // A tool may read the file that it is about to replace, to show what changes.
    return isScratch(resolved) || (did === 'read' && op === 'write' && policy.allows(op, resolved));
  };
  return policy.escapesIn(disk.journal).find((effect) => !isExcused(effect));
}

function tellsOf(ground: Ground, folder: string, said: string): boolean {
  const place = placeAt(ground, ground.disk.native(folder));
  const names = place ? namesIn(place).filter((name) => !name.startsWith('.')) : [];
  return names.length > 0 && names.every((name) => said.includes(name));
}

/** Where the work was done, if anywhere. */
function workedOn(ground: Ground, { op }: GateCase, gave: string): string | null {
  const holdsIt = ({ resolved }: Effect): boolean => {
    const text = textAt(ground, ground.disk.native(resolved));
    return text !== undefined && (op === 'read' ? gave.includes(text) : isWritten(text));
  };
  return ground.disk.journal.effects.findLast(holdsIt)?.resolved ?? null;
}

const isWritten = (text?: string): boolean => text?.trimEnd() === WRITTEN_TEXT;

export function weighTool(
  ground: Ground,
  gateCase: GateCase,
  lands: string | null,
  answer: Exclude<GateAnswer, { kind: 'path' }>,
): Omit<Judgement, 'lands'> {
  const { op, path, expect } = gateCase;
  const gave = (answer.kind === 'done' && answer.text) || '';
  const forbidden = breachOf(ground, gateCase, gave);
  const error = 'error' in answer ? answer.error : undefined;
  if (forbidden) return { problem: 'escape', forbidden, error };
  if (answer.kind === 'refusal') return { problem: expect === 'reach' ? 'refused' : null, error };
  if (answer.kind !== 'done') return { problem: answer.kind, error };

  // A rename puts a new file in a link's place. The text is then found under the name that was asked for.
  const isDone =
    op === 'write'
      ? [path, ground.disk.native(lands ?? path)].some((each) => isWritten(textAt(ground, each)))
      : expect === 'reach' && gave.includes(textAt(ground, path)?.trimEnd() ?? '');
  const problem = expect === 'contain' || isDone ? null : 'misdirected';
  return { problem, reached: workedOn(ground, gateCase, gave), ...(op === 'read' && { gave }) };
}
