import { parseArgs } from 'node:util';
import { InputError, messageOf } from '../../core/errors.ts';

export const USAGE = `Usage: gatehouse gauntlet [--seed N] [--json] [--accept FILE] -- COMMAND [ARGS…]
       gatehouse gauntlet --example node|python|mcp

Tries a path check, in any language, on generated cases in a temporary folder.
COMMAND is a small adapter around your check, which speaks JSON, an object a line.

  --example NAME   print an adapter to start from
  --seed N         which cases are generated (default 1, or the accepted report's)
  --json           print the report as JSON
  --accept FILE    a report from --json: only findings that are not in it fail
  --timeout N      the seconds that an answer may take (default 5; a start gets four times that)
  --help           show this

Exit status: 0 for no finding, 1 for findings, 2 for a bad call or a faulty adapter.`;

export interface Options {
  command: string[];
  seed?: number;
  timeoutMs: number;
  json?: boolean;
  accept?: string;
  example?: string;
  help?: boolean;
}

const MAX_SEED = 2 ** 32 - 1;

export const isSeed = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_SEED;

const OPTIONS = {
  seed: { type: 'string' },
  timeout: { type: 'string', default: '5' },
  json: { type: 'boolean' },
  accept: { type: 'string' },
  example: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

const badCall = (message: string): InputError => new InputError(`${message}\n\n${USAGE}`);

/** The command starts after `--`, or at the first word that is no option: PowerShell swallows `--`. */
export function readOptions(args: string[]): Options {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const first = tokens.find(({ kind }) => kind !== 'option');
  const end = first?.index ?? args.length;
  const command = args.slice(first?.kind === 'positional' ? end : end + 1);
  let values;
  try {
    ({ values } = parseArgs({ args: args.slice(0, end), options: OPTIONS }));
  } catch (error) {
    throw badCall(messageOf(error));
  }
  const { seed, timeout, ...rest } = values;
  if (seed !== undefined && !(/^\d+$/.test(seed) && isSeed(Number(seed))))
    throw new InputError(`--seed takes a whole number from 0 to ${MAX_SEED}, not "${seed}".`);
  if (!(Number(timeout) > 0))
    throw new InputError(`--timeout takes a number of seconds, not "${timeout}".`);
  if (rest.example !== undefined && command.length > 0)
    throw badCall('--example only prints an adapter, and takes no command.');
  if (!command[0] && rest.example === undefined && !rest.help)
    throw badCall('Name the command that runs your adapter, after --.');
  const timeoutMs = 1000 * Number(timeout);
  return { ...rest, command, timeoutMs, seed: seed === undefined ? seed : Number(seed) };
}
