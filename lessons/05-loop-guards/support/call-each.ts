import type { Failure, Kit } from '#checks';
import driver from './guest/call-each.ts?raw';

const FILES = { parseReply: 'parse.ts', dropReasoning: 'reasoning.ts', isStuck: 'stuck.ts' };

interface Outcome {
  value?: unknown;
  threw?: string;
}

/** Many calls to one of the learner's functions, in a single visit to the sandbox. */
export async function callEach(
  t: Kit,
  name: keyof typeof FILES,
  inputs: unknown[],
): Promise<Outcome[]> {
  return (await t.drive<Outcome[]>(driver, { name, inputs })).value;
}

/** Where a call that threw went wrong, so that the failure can point at the line. */
export async function placeOfThrow(
  t: Kit,
  name: keyof typeof FILES,
  input: unknown,
): Promise<Failure['error']> {
  return (await t.call(FILES[name], name, [input], {}, { mayCrash: true })).run.error;
}
