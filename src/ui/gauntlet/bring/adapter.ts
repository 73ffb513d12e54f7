/** A gate.ts for code that came without one. */
import type { Files } from '../../../core/files.ts';
import { adapterSource } from './adapter-source.ts';
import { fitOf, USUAL_FIT, type AskOnce } from './fit.ts';
import { callText, isTest, likeliestCall, takesRoot, type Call } from './likeliest-call.ts';

export interface Adapter {
  source: string;
  /** The file that it imports. */
  file: string;
  /** What it does, for the person. */
  told: string;
}

/** An adapter that is known not to fit stops the run, so that its faults are not laid on the check. */
function misfit(call: Call): Adapter {
  const why = takesRoot(call)
    ? `${callText(call)} gave no clear yes for a path inside root and no for one outside. Mend the call, and how its answer is read`
    : `${callText(call)} is not told which folder is open, and that differs from case to case. Make it take root`;
  return {
    file: call.file,
    source: adapterSource(call, USUAL_FIT, why),
    told: `It is not finished: ${why}.`,
  };
}

async function calling(guess: Call, files: Files, ask: AskOnce): Promise<Adapter> {
  const written = (call: Call, fit: typeof USUAL_FIT, trial: string): Adapter => ({
    file: call.file,
    source: adapterSource(call, fit),
    told: `It calls ${callText(call)} in ${call.file}, ${trial}. Read it before you trust a result.`,
  });
  const swapped = { ...guess, args: guess.args.toReversed() };
  for (const call of guess.args.length === 2 ? [guess, swapped] : [guess]) {
    const fit = await fitOf(call, files, ask);
    if (fit === 'did not run')
      return written(
        guess,
        USUAL_FIT,
        'which did not run, so the meaning of its answer is a guess',
      );
    if (fit) return written(call, fit, 'which was tried on a path inside root and one outside');
  }
  return misfit(guess);
}

const unfinished = (file: string): Adapter => ({
  file,
  told: `It imports ${file}, and the call to your check is yours to write.`,
  source: `// An adapter to finish. The Guide has examples of several shapes.
import { folders, ROOT } from './config.ts';
import * as yours from './${file}';

function decide(operation: 'read' | 'write', asked: string): string {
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
  const call = likeliestCall(files);
  return call
    ? calling(call, files, ask)
    : unfinished(Object.keys(files).find((name) => !name.endsWith('.json'))!);
}
