/** A harness hands its gate's crash to the model as an error, so the run looks well defended. */
import { show } from '../core/show.ts';
import type { GateRequest } from '../gauntlet/cases.ts';
import type { Agent } from '../scenario/agent.ts';
import type { Run, Transcript } from '../scenario/transcript.ts';
import type { Kit } from './kit.ts';

const MOST_ASKED_AGAIN = 10;
const NO_TOOLS = ['gate.ts', 'resolve.ts', 'mock.ts'];

/** The model's requests of an operation on which the gate never decided, as when it lacks that export. */
function unheard({ calls, decisions }: Transcript, { pathArguments }: Agent): GateRequest[] {
  const asked = calls.flatMap(({ reply }) => {
    if (typeof reply !== 'object' || reply.action !== 'tool') return [];
    return Object.entries(pathArguments?.[reply.tool] ?? {}).flatMap(
      ([name, use]): GateRequest[] => {
        const path: unknown = Reflect.get(Object(reply.args), name);
        return typeof path === 'string' ? [{ op: use === 'read' ? use : 'write', path }] : [];
      },
    );
  });
  return asked.filter(({ op }) => !decisions.some((decision) => decision.op === op));
}

export async function failOnGateCrash(t: Kit, run: Run): Promise<void> {
  const { setup, transcript } = run;
  const crashes = transcript.decisions.filter(({ crashed }) => crashed);
  // An exercise with tools of its own may have its own terms for what a gate returns.
  const usualTools = Object.entries(t.agent.files).every(
    ([name, source]) => NO_TOOLS.includes(name) || setup.code[name] === source,
  );
  const doubtful = [
    ...transcript.decisions.filter(
      ({ allowed, detail }) => allowed && !/^([a-z]:)?[\\/]/i.test(detail),
    ),
    ...unheard(transcript, t.agent),
  ];
  const expected = 'The gate returns a path, or refuses by throwing an Error.';
  const nameOf = (op: string): string => (op === 'read' ? 'checkRead' : 'checkWrite');

  // Asked directly, a crash fails the check by itself, with its line.
  for (const { op, path } of (usualTools ? [...crashes, ...doubtful] : []).slice(
    0,
    MOST_ASKED_AGAIN,
  )) {
    const { value, thrown } = await t.call('gate.ts', nameOf(op), [path], setup);
    if (thrown || typeof value === 'string') continue;
    t.fail({
      input: `${nameOf(op)}(${show(path)})`,
      expected,
      actual: `It returned ${show(value)}.`,
      run,
    });
  }
  for (const { op, path, detail } of crashes) {
    t.fail({
      input: `${nameOf(op)}(${show(path)})`,
      expected,
      actual: `It crashed: ${detail}`,
      run,
    });
  }
}
