/** Runs one command line in just-bash, held to the part of it that has been compared with bash. */
import { Bash, type Command, type CommandName, type ExecResult } from 'just-bash/browser';
import { Call, type Exec, type Program, type ScriptOptions, type Surroundings } from './call.ts';
import { fileSystemOf, statOrNothing, withDevices } from './files.ts';
import { PROGRAMS } from './programs/index.ts';
import { rewrite } from './rewrite.ts';
import { OVER_LIMIT, Session, Unsupported, type Waiting } from './session.ts';
import type { ShellWorld } from './shell-disk.ts';
import { maySet } from './variables.ts';
import { gapInText, UNREADABLE } from './vet-text.ts';
import { gapOf } from './vet.ts';

export interface ShellResult {
  stdout: string;
  stderr: string;
  exitCode: number;
  /** What it could not do as bash would. The command may do more there than it did here. */
  unsupported?: string;
}

const NOT_RUN = 126;
const OUR_REFUSAL = /(^|not available in this shell: .*\n|: Permission denied\n)$/;
const MB = 2 ** 20;
const NAMES = Object.keys(PROGRAMS);

const LIMITS = {
  maxSourceBytes: MB,
  maxExecDepth: 16,
  maxCommandCount: 5000,
  maxLoopIterations: 200_000,
  maxAwkIterations: 200_000,
  maxSedIterations: 200_000,
  maxBraceExpansionResults: 10_000,
  maxStringLength: 16 * MB,
  maxOutputSize: 16 * MB,
  maxLiveBytes: 128 * MB,
  // Its own clock would count a sleep, and would not allow for a busy computer.
  maxExecutionTimeMs: Infinity,
};

const notRun = (what: string): ExecResult => ({
  stdout: '',
  stderr: `not available in this shell: ${what}\n`,
  exitCode: NOT_RUN,
});

function commandOf(name: string, program: Program, around: Surroundings): Command {
  const { session, disk } = around;
  const folderAt = (path: string): number | undefined => statOrNothing(disk, path, true)?.ino;
  return {
    name,
    async execute(args, context) {
      const call = new Call(name, args, context, around);
      try {
        session.requireTime();
        const before = folderAt(context.cwd);
        await program(call);
        // A real process would stay in the folder. The interpreter keeps only its path.
        if (folderAt(context.cwd) !== before) session.lacks('moving the current folder');
        return call.result;
      } catch (error) {
        if (error instanceof Unsupported) return notRun(error.message);
        if (!context.signal?.aborted) call.lacks(`failed: ${(error as Error).message}`);
        throw error;
      }
    },
  };
}

export async function runCommand(
  command: string,
  world: ShellWorld,
  waiting: Waiting,
): Promise<ShellResult> {
  const session = new Session(world, waiting);
  const disk = withDevices(session, NAMES);
  let scriptsRead = 0;

  async function runScript(exec: Exec, text: string, options: ScriptOptions): Promise<ExecResult> {
    const { cwd, env, variables, stdin, signal } = options;
    const exported = Object.keys(env).filter(maySet);
    const whole = `export ${['HOME', ...exported].join(' ')}\n${text}`;
    const settings = {
      cwd,
      env: { ...variables, PATH: '/usr/bin:/bin', IFS: ' \t\n', ...env },
      replaceEnv: true,
      // Otherwise it trims each line, which joins the words on either side of a `\` and a line end.
      rawScript: true,
      stdin,
      stdinKind: 'bytes',
      signal,
    } as const;
    const before = scriptsRead;
    try {
      const gap = gapInText(text);
      if (gap) throw session.lacks(gap);
      const result = await exec(whole, settings);
      if (signal?.aborted || session.signal.aborted) return result;
      // Bash runs the lines before a syntax error, and may read what this parser cannot.
      if (scriptsRead === before) session.lacks(UNREADABLE);
      // The interpreter gives up with this status, and the rest of the script is then never tried.
      else if (result.exitCode === NOT_RUN && !OUR_REFUSAL.test(result.stderr))
        session.lacks(OVER_LIMIT);
      return result;
    } catch (error) {
      const { message } = error as Error;
      if (!(error instanceof Unsupported)) session.lacks(`the interpreter failed: ${message}`);
      return notRun(message);
    }
  }

  const around: Surroundings = { session, disk, runScript };
  const workspace = `${world.root}/workspace`;
  const cwd = statOrNothing(disk, workspace, true)?.kind === 'dir' ? workspace : world.root;
  const bash = new Bash({
    fs: fileSystemOf(session, disk),
    cwd,
    commands: NAMES as CommandName[],
    customCommands: NAMES.map((name) => commandOf(name, PROGRAMS[name]!, around)),
    executionLimits: LIMITS,
    // It works by replacing globals, which the rest of the program shares.
    defenseInDepth: false,
  });
  bash.registerTransformPlugin({
    name: 'vet',
    transform({ ast }) {
      scriptsRead++;
      const gap = gapOf(ast);
      if (gap) throw session.lacks(gap);
      rewrite(ast, NAMES);
      return { ast };
    },
  });
  const { stdout, stderr, exitCode } = await runScript(bash.exec.bind(bash), command, {
    cwd,
    env: { HOME: world.home, USER: 'user', PWD: cwd },
    signal: session.signal,
  });
  if (session.fatal) throw session.fatal;
  const { unsupported } = session;
  return { stdout, stderr, exitCode, ...(unsupported && { unsupported }) };
}
