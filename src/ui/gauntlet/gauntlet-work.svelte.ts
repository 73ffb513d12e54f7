import type { Files } from '../../core/files.ts';
import { InputError } from '../../core/errors.ts';
import { freshSeed } from '../../core/random.ts';
import { PLATFORMS, type Platform } from '../../disk/platform.ts';
import { Preference } from '../common/preference.svelte.ts';
import { saved } from '../shell/saved.svelte.ts';
import { receive, type Received, type Sent } from './gauntlet-link.ts';
import type { Mode } from './modes.ts';

const SEEDS = 2 ** 25;

/** One mode's code, seed and system. A link's are kept apart from the person's own. */
export class GauntletWork {
  readonly key: string;
  /** What the files are when untouched. */
  readonly start: Files;
  seed = $state<number | null>(null);
  platform = $state<Platform>('linux');
  readonly received?: Received;
  /** Why the link did not open. */
  readonly refusal?: string;
  readonly #seed: Preference;
  readonly #platform: Preference;

  constructor(
    readonly mode: Mode,
    example: Files,
    payload?: string,
  ) {
    try {
      if (payload) this.received = receive(payload, saved, mode);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = error.message;
    }
    const { received } = this;
    this.key = received?.key ?? mode.key;
    this.start = received?.files ?? example;
    this.#seed = new Preference(`${mode.key}-seed`);
    this.#platform = new Preference(`${mode.key}-system`);
    const kept = this.#seed.value;
    this.seed = received?.seed ?? (/^\d+$/.test(kept) ? Number(kept) : freshSeed());
    this.platform =
      received?.platform ?? PLATFORMS.find((each) => each === this.#platform.value) ?? 'linux';
  }

  orStart = (own: Files): Files => (Object.keys(own).length > 0 ? own : this.start);

  get files(): Files {
    return this.orStart(saved.get(this.key)?.files ?? {});
  }

  /** It no longer gives the report that its link does. */
  get differs(): boolean {
    const { files, seed, platform } = this.received ?? this;
    return files !== this.files || seed !== this.seed || platform !== this.platform;
  }

  /** The first edit saves all the files, since they belong together. */
  edit = (file: string, text: string): void => {
    const files = { ...(this.files === this.start && this.start), [file]: text };
    saved.change((progress) => progress.saveFiles(this.key, files, this.received?.fields));
  };

  /** `given` is false when the new files are the person's own work, which the history keeps longest. */
  replace(next: Files, why: string, given = true): void {
    if (next === this.files) return;
    const fields = { ...this.received?.fields, given };
    saved.change((progress) =>
      progress.replace(this.key, next === this.start ? {} : next, why, fields),
    );
  }

  /** Keeps the seed and the system for the next visit. A link always opens on its own. */
  remember(): void {
    if (!this.received) this.#keepSettings();
  }

  /** With a seed that can be used, which then shows in its field. */
  settled(): Sent {
    const seed = (this.seed = Math.abs(Math.trunc(this.seed ?? freshSeed())) % SEEDS);
    this.remember();
    return { files: this.files, seed, platform: this.platform };
  }

  backToLink(): void {
    ({ seed: this.seed, platform: this.platform } = this.received!);
    this.replace(this.start, 'The link’s files are back.');
  }

  makeOwn(): void {
    const why = 'A shared gauntlet has replaced your files.';
    saved.change((progress) => progress.replace(this.mode.key, this.files, why, { given: false }));
    this.#keepSettings();
  }

  #keepSettings(): void {
    this.#seed.value = String(this.seed ?? '');
    this.#platform.value = this.platform;
  }
}
