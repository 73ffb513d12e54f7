/** `gatehouse gauntlet`. The build bundles this file, and gatehouse.js calls it. */
import { constants } from 'node:os';
import { InputError } from '../../core/errors.ts';
import type { Finding } from '../../gauntlet/report.ts';
import mcp from '../examples/mcp.js?raw';
import node from '../examples/node.js?raw';
import python from '../examples/python.py?raw';
import { casesAccepted, readAccepted } from './accepted.ts';
import { Conversation } from './conversation.ts';
import { jsonReport } from './json-report.ts';
import { readOptions, USAGE, type Options } from './options.ts';
import { runOnCommand, type Outcome } from './run.ts';
import { clearProgress, printable, showProgress } from './terminal.ts';
import { textReport } from './text-report.ts';
import { Yard } from './yard.ts';

const EXAMPLES = new Map(Object.entries({ node, python, mcp }));
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** However it ends, no process and no folder is left. */
async function runTidily({ command, timeoutMs }: Options, seed: number): Promise<Outcome> {
  for (const signal of SIGNALS)
    process.on(signal, () => process.exit(128 + (constants.signals[signal] ?? 0)));
  const yard = new Yard();
  const conversation = new Conversation(command, yard, timeoutMs);
  const tidy = (): void => {
    conversation.kill();
    yard.remove();
    clearProgress();
  };
  process.once('exit', tidy);
  try {
    return await runOnCommand(conversation, yard, seed, showProgress);
  } finally {
    process.off('exit', tidy);
    tidy();
  }
}

async function outputOf(options: Options): Promise<{ text: string; status: number }> {
  if (options.help) return { text: USAGE, status: 0 };
  if (options.example !== undefined) {
    const source = EXAMPLES.get(options.example);
    if (source) return { text: source.trimEnd(), status: 0 };
    throw new InputError(`--example takes node, python or mcp, not "${options.example}".`);
  }
  const earlier = options.accept === undefined ? undefined : readAccepted(options.accept);
  const outcome = await runTidily(options, options.seed ?? earlier?.seed ?? 1);
  const { report, isCutShort } = outcome;
  // What was not tried may hold a new hole, so a run that was cut short never passes.
  const excused = (finding: Finding): number =>
    earlier && !isCutShort ? casesAccepted(earlier, report, finding) : 0;
  const accepted = new Set(report.findings.filter((finding) => finding.count <= excused(finding)));
  const text = options.json
    ? jsonReport(outcome, accepted)
    : textReport(outcome, accepted, excused);
  return { text, status: report.findings.length > accepted.size ? 1 : 0 };
}

/** Resolves only once the text is out, so that exiting cannot cut it short. */
const print = (stream: NodeJS.WriteStream, text: string): Promise<unknown> =>
  new Promise((resolve) => stream.write(`${printable(text)}\n`, resolve));

/** Gives the exit status. */
export async function main(args: string[]): Promise<number> {
  // A reader that leaves early, as `head` does, changes nothing about the result.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  try {
    const { text, status } = await outputOf(readOptions(args));
    await print(process.stdout, text);
    return status;
  } catch (error) {
    const why = error instanceof InputError ? error.message : (error as Error).stack;
    await print(process.stderr, `gatehouse gauntlet: ${why}`);
    return 2;
  }
}
