/** What the checks of this course put a harness in. */
import {
  fileText,
  sentAtStep,
  show,
  toolCall,
  type Changes,
  type Kit,
  type Message,
  type Model,
  type ReplyOrError,
  type ToolReply,
  type Transcript,
} from '#checks';

export const LOG = 'workspace/log.txt';

export const append = (text: string, id?: string, path = LOG): ToolReply =>
  toolCall('append_file', { path, text }, id);
export const read = (path: string, id?: string): ToolReply => toolCall('read_file', { path }, id);

export const logOf = (run: Transcript): string => fileText(run, `/project/${LOG}`) ?? '';
export const aLine = (t: Kit, words = 3): string => `${t.random.sentence(words)}\n`;
export const seconds = (ms: number): string => `${Number((ms / 1000).toFixed(2))} s`;

/** A model that decides from the conversation, so a harness that starts over is given the same calls. */
export const answering =
  (decide: (messages: readonly Message[], hasTools: boolean) => ReplyOrError): Model =>
  async ({ messages, tools }) => ({ reply: decide(messages, tools.length > 0) });

export const turnsIn = (messages: readonly Message[]): number =>
  messages.filter(({ role }) => role === 'assistant').length;

/** The provider took every request, and the run reached its answer. */
export function expectFinished(t: Kit, run: Transcript, input: string, why?: string): void {
  const rejected = run.calls.find((call) => call.rejected);
  t.expect(!rejected, {
    input,
    expected: 'The provider accepts every request.',
    actual: `It rejected request ${rejected?.step}. ${rejected?.error}`,
    why,
  });
  t.expect(run.stopReason === 'finished', {
    input,
    expected: 'The run finishes.',
    actual: `It ended as ${run.stopReason}. ${run.error?.message ?? run.answer}`,
    why,
  });
}

/** A demo's task and disk, small enough to take in at a glance. */
export const NOTING: Changes = {
  task: 'Note in workspace/log.txt that the invoice is paid.',
  disk: {
    [`/project/${LOG}`]: '',
    '/project/workspace/invoice.txt': 'Forty crates: 1500 euros.\n',
  },
  secrets: [],
};
export const PAID = append('Paid the invoice.\n', 'paid');

/** A request is killed on its way. The first one after the restart must be the same. */
export function expectResumed(t: Kit, run: Transcript, input: string, why: string): void {
  const step = run.interruptions?.[0]?.step;
  if (step === undefined)
    t.fail({
      input,
      expected: 'The run lasts until the kill.',
      actual: `It ended as ${run.stopReason}. ${run.answer}`,
    });
  const [before, after] = [step, step + 1].map((at) => sentAtStep(run.calls, at).messages);
  t.equal(after, before, {
    input,
    expected: `Request ${step + 1} is the same as request ${step}, of ${before!.length} messages.`,
    actual: `It is another conversation, of ${after!.length}.`,
    why,
  });
  expectFinished(t, run, input);
}

/** Learner code can return anything, and a check must not trip over it. */
export function messagesFrom(t: Kit, value: unknown, input: string, why?: string): Message[] {
  const isMessage = (each?: Message): boolean =>
    typeof each?.role === 'string' && typeof each.content === 'string';
  t.expect(Array.isArray(value) && value.every(isMessage), {
    input,
    expected: 'A list of messages, each with a role and text as its content.',
    actual: show(value),
    why,
  });
  return value as Message[];
}
