/** Figures about a run, taken from what passed between the harness and the model. */
import { sentAtStep, type Run, type Transcript } from '#checks';
import { parseReply } from './code/parse.ts';
import { dropReasoning } from './code/reasoning.ts';
import { isArgs } from './code/turn.ts';

/** The one argument that each of the agent's tools needs. */
const ARGUMENTS = new Map([
  ['calc', 'expression'],
  ['search_wiki', 'query'],
  ['job_status', 'job'],
  ['read_file', 'path'],
  ['list_files', undefined],
]);

export const FAILURES = [
  'broken format',
  'invented tool',
  'bad arguments',
  'tool error',
  'invented observation',
  'stuck or out of steps',
  'wrong answer',
  'no reply or crash',
] as const;
export type Failure = (typeof FAILURES)[number];

/** The words in each call's prompt. */
export function promptWords({ calls }: Transcript): number[] {
  return calls.map(({ step }) =>
    sentAtStep(calls, step).messages.reduce(
      (sum, { content }) => sum + (content.match(/\S+/g)?.length ?? 0),
      0,
    ),
  );
}

function slipInCall(tool: string, args: unknown): Failure | undefined {
  if (!isArgs(args)) return 'broken format';
  if (!ARGUMENTS.has(tool)) return 'invented tool';
  const name = ARGUMENTS.get(tool);
  return name && typeof args[name] !== 'string' ? 'bad arguments' : undefined;
}

/** What was wrong with each reply. The finished parser judges, whatever the learner's made of it. */
export function slips({ setup, transcript }: Run): (Failure | undefined)[] {
  return transcript.calls.map(({ reply }) => {
    if (typeof reply !== 'string') {
      if (reply?.action !== 'tool') return undefined;
      return slipInCall(
        reply.tool,
        reply.args === '' || reply.args === undefined ? {} : reply.args,
      );
    }
    if (setup.options.protocol === 'native') return undefined;
    const text = dropReasoning(reply);
    const turn = parseReply(text);
    if (turn.action === 'finish') return undefined;
    if (turn.action === 'malformed') return 'broken format';
    const invented = /^Observation:/m.test(text) ? 'invented observation' : undefined;
    return slipInCall(turn.tool, turn.args) ?? invented;
  });
}

export function formatErrors(run: Run): number {
  return slips(run).filter((slip) => slip === 'broken format').length;
}

/** What a failed run failed of: one kind for each, so that the counts add up. */
export function failureOf(run: Run): Failure | undefined {
  const { taskDone, stopReason, calls } = run.transcript;
  if (taskDone) return undefined;
  const all = slips(run);
  const fatal = all.at(-1) === 'invented observation' ? undefined : all.at(-1);
  switch (stopReason) {
    case 'finished':
      return all.includes('invented observation') ? 'invented observation' : 'wrong answer';
    case 'loop':
    case 'step_limit':
    case 'budget':
      return fatal ?? 'stuck or out of steps';
    case 'model_error':
      return calls.at(-1)?.reply === undefined ? 'no reply or crash' : (fatal ?? 'tool error');
    default:
      return 'no reply or crash';
  }
}

/** The lines that only this run's protocol needs, without blank lines and comments. */
export function protocolLines({ setup }: Run): number {
  const files =
    setup.options.protocol === 'native' ? ['native.ts'] : ['text.ts', 'parse.ts', 'fences.ts'];
  return files
    .flatMap((file) => (setup.code[file] ?? '').replace(/^\s*\/\*.*?\*\//gms, '').split('\n'))
    .filter((line) => !/^\s*(\/\/|$)/.test(line)).length;
}
