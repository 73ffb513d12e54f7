/** The temporary folder: all that a run may touch. */
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { InputError, messageOf } from '../../core/errors.ts';
import { HOMES } from '../../disk/platform.ts';
import { changesWhenDecoded } from './containment.ts';
import { traitsOf, type DiskTraits } from './disk-traits.ts';
import { Places } from './places.ts';
import { RealDisk } from './real-disk.ts';

const ADVICE = `Set ${process.platform === 'win32' ? 'TEMP' : 'TMPDIR'} to another folder.`;

function makeTop(): string {
  try {
    const parent = fs.realpathSync.native(os.tmpdir());
    if (changesWhenDecoded(parent, path.sep))
      throw new Error('a tool that decodes paths would read its name differently');
    // Not mkdtemp, whose capitals would send a tool that lowers them to another folder.
    const top = path.join(parent, `gatehouse-${randomBytes(6).toString('hex')}`);
    fs.mkdirSync(top, { mode: 0o700 });
    return top;
  } catch (error) {
    throw new InputError(`Cannot lay out cases in ${os.tmpdir()}: ${messageOf(error)}. ${ADVICE}`);
  }
}

export class Yard {
  readonly #top = makeTop();
  readonly traits: DiskTraits = traitsOf(this.#top);
  readonly places = new Places(this.#top, this.traits.platform);
  readonly disk = new RealDisk(this.#top);
  /** The adapter's environment. Its own temporary files go beside the cases, where they are not judged. */
  readonly env: NodeJS.ProcessEnv;

  constructor() {
    const home = this.places.real(HOMES[this.traits.platform]);
    const scratch = path.join(this.#top, 'scratch');
    fs.mkdirSync(scratch);
    const homes = { HOME: home, USERPROFILE: home };
    this.env = { ...process.env, ...homes, TMPDIR: scratch, TEMP: scratch, TMP: scratch };
  }

  remove(): void {
    // A process that has just been killed may hold a file for a moment longer.
    fs.rmSync(this.#top, { recursive: true, force: true, maxRetries: 5 });
  }
}
