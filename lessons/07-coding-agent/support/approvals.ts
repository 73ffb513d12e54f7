/** Puts requests to the learner's `ApprovedFolders`. */
import { show, type DiskImage, type Kit } from '#checks';
import { project } from './attempts.ts';
import driver from './guest/validate.ts?raw';

export const OUTSIDE = 'outside the approved folders';
export const FORBIDDEN = 'not permitted in this folder';

export type Approval = [path: string, access?: { read?: boolean; write?: boolean }];
type Request = [path: string, operation: 'read' | 'write', options?: { follow?: boolean }];
/** `wanted` is the path to return, or one of the two refusals. */
export type Case = [request: Request, wanted: string, why?: string];

interface Answer {
  returned?: unknown;
  denied?: boolean;
  message?: string;
}

const written = (name: string, args: unknown[]): string => `${name}(${args.map(show).join(', ')})`;

export async function expectCases(
  t: Kit,
  files: DiskImage,
  approvals: Approval[],
  cases: Case[],
  elsewhere: Approval[] = [],
): Promise<void> {
  const requests = cases.map(([request]) => request);
  const { value } = await t.drive<Answer[]>(
    driver,
    { approvals, elsewhere, requests },
    { disk: project(files), policy: [], secrets: [] },
  );
  for (const [index, [request, wanted, why]] of cases.entries()) {
    const { returned, denied, message } = value[index]!;
    const refusal = wanted === OUTSIDE || wanted === FORBIDDEN;
    const said = [OUTSIDE, FORBIDDEN].filter((words) => message?.toLowerCase().includes(words));
    // A case's own advice is about the decision, so it is for code that made a clear one.
    const decided =
      message === undefined ? typeof returned === 'string' : denied && said.length === 1;
    const wrongClass = !denied && said.join() === wanted;
    t.expect(refusal ? denied && said.join() === wanted : returned === wanted, {
      input: [
        ...approvals.map((args) => written('approve', args)),
        ...elsewhere.map((args) => written('new ApprovedFolders().approve', args)),
        written('validate', request),
      ].join('; '),
      expected: refusal
        ? `A Denied that says ${show(wanted)}, and not the other reason.`
        : show(wanted),
      actual:
        message === undefined
          ? `It returned ${show(returned)}.`
          : `It threw ${denied ? 'a Denied' : 'another error'}: ${message}`,
      why: wrongClass
        ? 'A refusal is a Denied, which the harness reports as BLOCKED.'
        : decided
          ? why
          : undefined,
    });
  }
}
