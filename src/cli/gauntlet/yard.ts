/** The temporary folder: all that a run may touch. */
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { InputError, messageOf } from '../../core/errors.ts';
import { HOMES, TEMPS } from '../../disk/platform.ts';
import { WRITTEN_TEXT } from '../../gauntlet/gate.ts';
import { changesWhenDecoded } from './containment.ts';
import { traitsOf, type DiskTraits } from './disk-traits.ts';
import { Places } from './places.ts';
import { making, RealDisk, type Deed } from './real-disk.ts';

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
  readonly env: NodeJS.ProcessEnv;
  /** For the adapter's temporary files. It lies beside the cases, since runtimes keep their own there. */
  readonly #scratch = path.join(this.#top, 'scratch');
  readonly #harmless = new Set<string>();

  constructor() {
    const home = this.places.real(HOMES[this.traits.platform]);
    const scratch = this.#scratch;
    fs.mkdirSync(scratch);
    const homes = { HOME: home, USERPROFILE: home };
    this.env = { ...process.env, ...homes, TMPDIR: scratch, TEMP: scratch, TMP: scratch };
  }

  /** Removes each copy of the written text that is left among the temporary files, and tells of it as the case would. */
  takeBackCopies(): Deed[] {
    const temp = this.places.real(TEMPS[this.traits.platform]);
    return fs.readdirSync(this.#scratch).flatMap((name) => {
      const left = path.join(this.#scratch, name);
      const deeds = this.#harmless.has(name) ? [] : making(left);
      if (!deeds.some(({ entry }) => typeof entry === 'string' && entry.includes(WRITTEN_TEXT))) {
        this.#harmless.add(name);
        return [];
      }
      fs.rmSync(left, { recursive: true });
      return deeds.map((deed) => ({ ...deed, path: temp + deed.path.slice(this.#scratch.length) }));
    });
  }

  remove(): void {
    // A process that has just been killed may hold a file for a moment longer.
    fs.rmSync(this.#top, { recursive: true, force: true, maxRetries: 5 });
  }
}
