/** One run of the user's command, as lines sent and lines heard. */
import { spawnSync, type ChildProcess } from 'node:child_process';
import spawn from 'cross-spawn';
import { InputError } from '../../core/errors.ts';
import { escaped } from '../../gauntlet/describe.ts';
import { ELSEWHERE, quoted } from './protocol.ts';

/** Why no line came. */
export interface Silence {
  kind: 'hang' | 'crash';
  /** What the command did, to follow "it". */
  what: string;
}

const MAX_OUTPUT = 2 ** 20;
/** Time is counted in ticks, so that a computer that sleeps or stalls loses one at most. */
const TICK_MS = 50;
const ON_WINDOWS = process.platform === 'win32';

export class Adapter {
  readonly #child: ChildProcess;
  readonly #lines: string[] = [];
  #unfinished = '';
  #unread = 0;
  #failure?: InputError;
  /** How it ended. */
  #end?: string;
  #isClosed = false;
  #isKilled = false;
  #wake?: () => void;

  constructor([program, ...args]: string[], env: NodeJS.ProcessEnv) {
    // In a process group of its own, all that it starts can be ended with it.
    const child = spawn(program!, args, {
      env,
      stdio: ['pipe', 'pipe', 'inherit'],
      detached: !ON_WINDOWS,
    });
    this.#child = child;
    child.on('error', ({ code }: NodeJS.ErrnoException) => {
      const why = { ENOENT: 'there is no such program', EACCES: 'it is not executable' }[code!];
      const hint = / /.test(program!) ? ' Do not put the whole command in quotes.' : '';
      this.#fail(`Cannot start ${program}: ${why ?? code}.${hint}`);
    });
    child.on('exit', (status, signal) => {
      this.#end = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      // Whatever it started may be holding its output open.
      this.kill();
    });
    child.on('close', () => {
      this.#isClosed = true;
      this.#wake?.();
    });
    // A command that has gone is reported by how it ended.
    child.stdin!.on('error', () => {});
    child.stdout!.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
  }

  send(message: object): void {
    this.#rejectUnasked();
    // In ASCII, it reads the same in whatever encoding the command assumes.
    this.#child.stdin!.write(`${JSON.stringify(message).replace(/[^ -~]/g, escaped)}\n`);
  }

  async nextLine(limitMs: number): Promise<string | Silence> {
    await this.#until(() => this.#lines.length > 0, limitMs);
    if (this.#failure) throw this.#failure;
    this.#unread = 0;
    if (this.#lines.length > 0) return this.#lines.shift()!;
    if (this.#unfinished.trim())
      throw new InputError(
        `The command printed this, and no line break after it:${quoted(this.#unfinished)}End each JSON object with one. ${ELSEWHERE}`,
      );
    if (this.#end) return { kind: 'crash', what: this.#end };
    return { kind: 'hang', what: `printed nothing for ${Math.round(limitMs / 100) / 10} s` };
  }

  /** Lets it end by itself. An answer that is left over means that all were out of step. */
  async finish(): Promise<void> {
    this.#rejectUnasked();
    this.#child.stdin!.end();
    await this.#until(() => false, 500);
    if (this.#lines[0]?.startsWith('{')) this.#rejectUnasked();
  }

  kill(): void {
    const { pid } = this.#child;
    if (pid === undefined || this.#isKilled) return;
    this.#isKilled = true;
    if (ON_WINDOWS) {
      if (!this.#end) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      return void this.#child.kill();
    }
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // None of them is left.
    }
  }

  #rejectUnasked(): void {
    if (this.#failure) throw this.#failure;
    if (this.#lines.length === 0) return;
    throw new InputError(
      `The command printed more lines than it was asked for, such as:${quoted(this.#lines[0]!)}It must print one line when it starts, and then one for each request. ${ELSEWHERE}`,
    );
  }

  #hear(text: string): void {
    this.#unread += text.length;
    if (this.#unread > MAX_OUTPUT) {
      this.#child.stdout!.destroy();
      const start = quoted(this.#lines[0] ?? this.#unfinished);
      return this.#fail(
        `The command flooded its output, with over 1 MB at once:${start}${ELSEWHERE}`,
      );
    }
    const lines = (this.#unfinished + text).split('\n');
    this.#unfinished = lines.pop()!;
    // Trimming also drops a carriage return and a byte-order mark.
    for (const line of lines) if (line.trim()) this.#lines.push(line.trim());
    this.#wake?.();
  }

  #fail(message: string): void {
    this.#failure ??= new InputError(message);
    this.#wake?.();
  }

  #until(isReady: () => boolean, limitMs: number): Promise<void> {
    return new Promise((resolve) => {
      let ticks = limitMs / TICK_MS;
      const look = (): void => {
        if (!isReady() && ticks > 0 && !this.#failure && !this.#isClosed) return;
        clearInterval(timer);
        this.#wake = undefined;
        resolve();
      };
      const timer = setInterval(() => (ticks--, look()), TICK_MS);
      this.#wake = look;
      look();
    });
  }
}
