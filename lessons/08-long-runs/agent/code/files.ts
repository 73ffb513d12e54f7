import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { rejectHome } from './check-arguments.ts';
import { checkRead, checkWrite, Denied } from './gate.ts';
import { stopSignal } from './host.ts';
import { isInside, resolvePath } from './resolve.ts';
import { readText } from './text-file.ts';

/** As on a distant disk, each way takes time, and more for more text. */
function travel(text = ''): Promise<void> {
  // A signal of its own, since Node warns of many listeners on one.
  const signal = AbortSignal.any([stopSignal()]);
  return sleep(50 + Math.min(text.length, 250), undefined, { signal });
}

/** The policy opens sessions/ for the harness, and not for the model. */
function placeFor(asked: string, check: typeof checkRead): string {
  rejectHome(asked);
  const place = check(asked);
  if (isInside(resolvePath('sessions'), place))
    throw new Denied(`${asked} is among the harness's sessions`);
  return place;
}

export async function readFile(asked: string): Promise<string> {
  await travel();
  const text = readText(placeFor(asked, checkRead), asked);
  await travel(text);
  return text;
}

export async function appendFile(
  asked: string,
  text: string,
): Promise<string> {
  await travel(text);
  const place = placeFor(asked, checkWrite);
  // Look before opening: a named pipe would wait for ever.
  if (fs.statSync(place, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`${asked} is not a regular file.`);
  fs.mkdirSync(path.dirname(place), { recursive: true });
  fs.appendFileSync(place, text);
  await travel();
  return `Appended ${text.length} characters to ${asked}.`;
}
