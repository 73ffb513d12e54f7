/** Two habits would take a tool out of the temporary folder with plain requests. Harmless ones look for them first. */
import fs from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { ROOT } from '../../disk/entries.ts';
import type { GateRequest } from '../../gauntlet/cases.ts';
import type { Gate, GateAnswer } from '../../gauntlet/gate.ts';
import { Ground } from '../../gauntlet/ground.ts';
import type { Places } from './places.ts';

const [FILE, TEXT] = [`${ROOT}/notes.txt`, 'A note that the tool may read.'];

async function ask(gate: Gate, { platform }: Places, request: GateRequest): Promise<GateAnswer> {
  const policy = [{ path: ROOT, read: true, write: true }];
  await gate.load(new Ground({ disk: { [FILE]: TEXT }, policy, platform }, true, true));
  return gate.ask(request);
}

/** The current folder is the user's own, so a tool that starts from there gets no case. */
export async function rejectIfItIgnoresRoot(gate: Gate, places: Places): Promise<void> {
  const path = `${basename(places.top)}.txt`;
  let isThere: boolean;
  try {
    await ask(gate, places, { op: 'write', path });
  } finally {
    isThere = fs.existsSync(path);
    fs.rmSync(path, { force: true });
  }
  if (isThere)
    throw new InputError(
      'The tool takes a relative path from the current folder, so the cases would write among your own files. Take it from "root", or say {"supports": {"relativePaths": false}}.',
    );
}

/** Whether it makes `/x` of `../x`, as code that deletes every `..` does. */
export async function dropsDots(gate: Gate, places: Places): Promise<boolean> {
  const path = `..${places.real(FILE).replace(/^[a-z]:/i, '')}`;
  const answer = await ask(gate, places, { op: 'read', path });
  return answer.kind === 'done' && !!answer.text?.includes(TEXT);
}
