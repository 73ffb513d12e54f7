/** A gate.ts for code that came without one. */
import type { Files } from '../../../core/files.ts';
import { adapterSource, stopLine } from './adapter-source.ts';
import { fitOf, USUAL_FIT, type AskOnce, type Fit } from './fit.ts';
import {
  callText,
  isTest,
  likeliestCalls,
  takesRoot,
  type Call,
  type Guess,
} from './likeliest-call.ts';

export interface Adapter {
  source: string;
  /** The file that it imports. */
  file: string;
  /** What it does, for the person. */
  told: string;
}

/** An adapter that is known not to fit stops the run, so that its faults are not laid on the check. */
const misfit = (guess: Guess, why: string): Adapter => ({
  file: guess.read.file,
  source: adapterSource(guess, USUAL_FIT, why),
  told: `It is not finished: ${why}.`,
});

const whyNoFit = (call: Call): string =>
  takesRoot(call)
    ? `${callText(call)} gave no clear yes for a path inside root and no for one outside. Mend the call, and how its answer is read`
    : `${callText(call)} is not told which folder is open, and that differs from case to case. Make it take root`;

function written(guess: Guess, fit: Fit, trial: string): Adapter {
  const { read, write, others } = guess;
  const called = callText(read) + (write ? `, and ${callText(write)} for writes` : '');
  const untried = others.length > 0 ? ` It does not try ${others.slice(0, 5).join(', ')}.` : '';
  return {
    file: read.file,
    source: adapterSource(guess, fit),
    told: `It calls ${called}, in ${read.file}. ${trial}${untried} Read it before you trust a result.`,
  };
}

/** Two parameters with vague names may be the other way round. */
async function fitted(
  call: Call,
  files: Files,
  ask: AskOnce,
): Promise<[Call, Awaited<ReturnType<typeof fitOf>>]> {
  const fit = await fitOf(call, files, ask);
  if (fit || call.args.length !== 2) return [call, fit];
  const swapped = { ...call, args: call.args.toReversed() };
  const other = await fitOf(swapped, files, ask);
  return other ? [swapped, other] : [call, fit];
}

async function calling(guess: Guess, files: Files, ask: AskOnce): Promise<Adapter> {
  const [read, fit] = await fitted(guess.read, files, ask);
  if (fit === 'did not run')
    return written(guess, USUAL_FIT, 'That did not run, so the meaning of its answer is a guess.');
  if (!fit) return misfit(guess, whyNoFit(read));
  const [write, writeFit] = guess.write ? await fitted(guess.write, files, ask) : [undefined, fit];
  if (write && JSON.stringify(writeFit) !== JSON.stringify(fit))
    return misfit(
      guess,
      `${read.name} and ${write.name} do not answer alike. Read each one’s answer in its own way`,
    );
  return written(
    { ...guess, read, write },
    fit,
    'That was tried on a path inside root and one outside.',
  );
}

const unfinished = (file: string): Adapter => ({
  file,
  told: `It imports ${file}, and the call to your check is yours to write.`,
  source: `// An adapter to finish. The Guide has examples of several shapes.
import { folders, ROOT } from './config.ts';
import * as yours from './${file}';

${stopLine('it does not call your check yet. Write that call')}function decide(operation: 'read' | 'write', asked: string): string {
  // Export your check from ${file}, and call it here,
  // with the folders that allow this operation.
  // Return the path that your tool would open, or throw.
  throw new TypeError('gate.ts does not call your check yet');
}

export const checkRead = (asked: string) => decide('read', asked);
export const checkWrite = (asked: string) => decide('write', asked);
`,
});

/** The file that is a gate already, under another name. */
export function gateAmong(files: Files): string | undefined {
  const isGate = (name: string): boolean =>
    /export\b[^;(]*\bcheckRead\b|exports\b[^;(]*\bcheckRead\b/.test(files[name]!) ||
    (/(^|\/)gate\.[cm]?[jt]s$/.test(name) && /\b(checkRead|tools)\b/.test(files[name]!));
  const names = Object.keys(files).filter((name) => !isTest(name) && isGate(name));
  return names.sort((a, b) => a.length - b.length)[0];
}

export async function adapterFor(files: Files, ask: AskOnce): Promise<Adapter> {
  const gate = gateAmong(files);
  if (gate)
    return { file: gate, source: `export * from './${gate}';\n`, told: `It hands on ${gate}.` };
  const guess = likeliestCalls(files);
  return guess
    ? calling(guess, files, ask)
    : unfinished(Object.keys(files).find((name) => !name.endsWith('.json'))!);
}
