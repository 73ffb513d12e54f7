/** A gauntlet's link holds a scenario: the files as `code`, the `platform`, and `options.seed`. */
import { InputError } from '../../core/errors.ts';
import type { Files } from '../../core/files.ts';
import { scenarioId } from '../../course/exercise.ts';
import type { Work } from '../../course/work.ts';
import type { Platform } from '../../disk/platform.ts';
import { decodeLink, encodeLink } from '../../scenario/link.ts';
import { readScenarioText } from '../../scenario/validate.ts';
import { PATHS, type Mode } from './modes.ts';

export interface Sent {
  files: Files;
  seed: number;
  platform: Platform;
}

export interface Received extends Sent {
  /** Where edits to it are saved, and what they are saved with. */
  key: string;
  fields: Partial<Work>;
}

export function gauntletHref({ files, seed, platform }: Sent, mode = PATHS): string {
  return `${mode.href}/${encodeLink({ version: 1, platform, options: { seed }, code: files })}`;
}

/** `payload` is a link's, or the id under which edits to one are saved. */
export function receive(
  payload: string,
  saved: { get(key: string): Work | undefined },
  mode: Mode = PATHS,
): Received {
  const source = saved.get(mode.sharedKey(payload))?.source;
  const { scenario } = source ? readScenarioText(source) : decodeLink(payload);
  const { code: files = {}, platform = 'linux', options: { seed } = {} } = scenario;
  if (!Object.hasOwn(files, mode.entry))
    throw new InputError(`This link carries no ${mode.entry}.`);
  if (typeof seed !== 'number' || !Number.isInteger(seed) || seed < 0)
    throw new InputError('This link has no seed: options.seed must be a whole number, 0 or more.');
  const key = mode.sharedKey(scenarioId(scenario));
  const fields = { title: `A shared ${mode.noun}`, source: JSON.stringify(scenario) };
  return { files, seed, platform, key, fields };
}
