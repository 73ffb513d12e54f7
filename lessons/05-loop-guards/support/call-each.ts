import type { Kit } from '#checks';
import driver from './guest/call-each.ts?raw';

interface Outcome {
  value?: unknown;
  threw?: string;
}

/** Many calls to one of the learner's functions, in a single visit to the sandbox. */
export async function callEach(
  t: Kit,
  name: 'parseReply' | 'isStuck',
  inputs: unknown[],
): Promise<Outcome[]> {
  return (await t.drive<Outcome[]>(driver, { name, inputs })).value;
}
