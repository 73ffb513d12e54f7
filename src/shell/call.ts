import { Buffer } from 'buffer';
import type { ExecResult, ResolvedCommandContext } from 'just-bash/browser';
import { fileOf } from '../disk/contents.ts';
import type { Stat } from '../disk/disk.ts';
import { below, statOrNothing } from './files.ts';
import { SHARES_INPUT, isHidden, replacing } from './names.ts';
import { readOptions, type Options } from './options.ts';
import { codeOf, type Session, type Unsupported } from './session.ts';
import type { ShellDisk } from './shell-disk.ts';

export type Program = (call: Call) => void | Promise<void>;

export interface ScriptOptions {
  cwd: string;
  /** Exported to it. */
  env: Record<string, string>;
  /** Its own, such as `$1`. */
  variables?: Record<string, string>;
  /** Bytes, one to a character. */
  stdin?: string;
  signal?: AbortSignal;
}

export interface Surroundings {
  session: Session;
  disk: ShellDisk;
  runScript(exec: Exec, script: string, options: ScriptOptions): Promise<ExecResult>;
}

export type Exec = NonNullable<ResolvedCommandContext['exec']>;

const REASONS: Record<string, string> = {
  EACCES: 'Permission denied',
  EEXIST: 'File exists',
  EISDIR: 'Is a directory',
  ELOOP: 'Too many levels of symbolic links',
  ENAMETOOLONG: 'File name too long',
  ENOENT: 'No such file or directory',
  ENOTDIR: 'Not a directory',
  ENOTEMPTY: 'Directory not empty',
};

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export function outputOf({ stdout, stdoutKind, stdoutEncoding }: ExecResult): Buffer {
  const isBytes = stdoutKind ? stdoutKind === 'bytes' : stdoutEncoding === 'binary';
  return Buffer.from(stdout, isBytes ? 'latin1' : 'utf8');
}

/** One start of one program: what it is given, and what it prints. */
export class Call {
  status = 0;
  readonly session: Session;
  readonly disk: ShellDisk;
  readonly #stdout: Uint8Array[] = [];
  #stderr = '';
  #hasTakenStdin = false;

  constructor(
    readonly name: string,
    readonly args: string[],
    readonly context: ResolvedCommandContext,
    private readonly around: Surroundings,
  ) {
    ({ session: this.session, disk: this.disk } = around);
  }

  /** All that is left of it. */
  takeStdin(): Buffer {
    if (this.context.env.has(SHARES_INPUT))
      throw this.lacks('on input that a loop or a script is reading');
    const text = this.#hasTakenStdin ? '' : (this.context.stdin as unknown as string);
    this.#hasTakenStdin = true;
    return Buffer.from(text, 'latin1');
  }

  get result(): ExecResult {
    const bytes = Buffer.concat(this.#stdout);
    const text = fileOf(bytes);
    const output =
      typeof text === 'string'
        ? ({ stdout: text, stdoutKind: 'text' } as const)
        : ({
            stdout: bytes.toString('latin1'),
            stdoutKind: 'bytes',
            stdoutEncoding: 'binary',
          } as const);
    return { ...output, stderr: this.#stderr, exitCode: this.status };
  }

  at(path: string): string {
    return below(this.context.cwd, path);
  }

  statOf(path: string, follows: boolean): Stat | undefined {
    return statOrNothing(this.disk, this.at(path), follows);
  }

  isFolder(path: string, follows = true): boolean {
    return this.statOf(path, follows)?.kind === 'dir';
  }

  /** Any option that is not listed is unsupported: it may write, or run something. */
  options(spec: string, args = this.args): Options {
    const options = readOptions(args, spec);
    if (typeof options === 'string') throw this.lacks(options);
    return options;
  }

  lacks(what: string): Unsupported {
    return this.session.lacks(
      `${this.name.replace(replacing(''), '').replace(/.* .*/, '')} ${what}`.trim(),
    );
  }

  print(output: string | Uint8Array): void {
    this.#stdout.push(typeof output === 'string' ? Buffer.from(output) : output);
  }

  complain(message: string, status = 1): void {
    this.#stderr += `${isHidden(this.name) ? 'bash' : this.name}: ${message}\n`;
    this.status = status;
  }

  /** False when the disk refused, which is reported against `subject`. */
  attempt(subject: string, work: () => unknown, status = 1): boolean {
    try {
      work();
      return true;
    } catch (error) {
      const code = codeOf(error);
      if (!code) throw error;
      this.complain(`${subject}: ${REASONS[code] ?? code}`, status);
      return false;
    }
  }

  save(path: string, bytes: Uint8Array, appends = false): boolean {
    return this.attempt(path, () => this.disk.write(this.at(path), bytes, appends));
  }

  /** The interpreter's own program of this name. A complaint from it may be one that GNU's has not. */
  async original(args: string[]): Promise<ExecResult> {
    const result = await this.context.origCommand!(args);
    if (result.stderr) throw this.lacks(this.args.join(' '));
    return result;
  }

  /** Runs a script in a shell of its own, and prints what it prints. */
  async script(script: string, options: Partial<ScriptOptions> = {}): Promise<ExecResult> {
    const { cwd, exportedEnv = {}, exec } = this.context;
    const stdin = options.stdin ?? (this.context.stdin as unknown as string);
    const whole = { cwd, env: exportedEnv, ...options, stdin };
    if (this.context.env.has(SHARES_INPUT) && options.stdin === undefined)
      whole.variables = { ...whole.variables, [SHARES_INPUT]: '1' };
    const result = await this.around.runScript(exec!, script, whole);
    this.print(outputOf(result));
    this.#stderr += result.stderr;
    return result;
  }

  /** Starts another program, as `env` and `xargs` do, and gives its exit status. */
  async start(words: string[], options?: Partial<ScriptOptions>): Promise<number> {
    if (NO_PROGRAM.includes(words[0]!)) throw this.lacks(words[0]!);
    return (await this.script(words.map(quoted).join(' '), options)).exitCode;
  }
}

/** These act on the shell itself, so they mean something else when a program starts them. */
const NO_PROGRAM =
  'cd exit export unset set read shift wait break continue eval source . command'.split(' ');
