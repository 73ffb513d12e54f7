// What the page gave your harness, here for a real computer: a model, a log and a person.
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline/promises';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { mockModel } from './mock.ts';
import type * as given from './runtime/given/host.d.ts';
import { askOptions, commandOf, Conversation } from './runtime/sandbox/guest/conversation.ts';
import type { Wait } from './runtime/sandbox/protocol.ts';
import { hostWaits } from './runtime/scenario/host.ts';
import { chooseModel } from './runtime/take-home/node/choose-model.ts';
import { printable } from './runtime/take-home/node/printable.ts';
import { hasSession, root, setup, testBase } from './runtime/take-home/node/project.ts';
import { lifetime, recorder } from './runtime/take-home/node/record.ts';
import { used } from './runtime/take-home/node/restart.ts';
import { runHere } from './runtime/take-home/node/shell.ts';
import { stopping } from './runtime/take-home/node/stop.ts';
import { unwatched } from './runtime/take-home/node/watch-fs.ts';

export type * from './runtime/given/host.d.ts';
export { stopSignal } from './runtime/take-home/node/stop.ts';

/** With nobody at the terminal, or after Ctrl+C, the answer is no. */
async function askPerson(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  // As a terminal, readline would keep Ctrl+C for itself.
  const terminal = readline.createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal: false,
  });
  const answer = await terminal
    .question(`${printable(question)} [y/N] `, { signal: stopping })
    .catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

const conversation = new Conversation();
const waits = hostWaits(setup, recorder, {
  model: chooseModel((messages, tools) => Reflect.apply(mockModel, null, [messages, tools])),
  confirm: askPerson,
});

// A run starts its own log, unless it may be resuming. Tests keep theirs in the transcript.
const logFile = testBase ? null : path.join(root, 'run_log.jsonl');
if (logFile && !hasSession) fs.writeFileSync(logFile, '');

export function log(event: string, data: object = {}): void {
  const line = JSON.stringify({ time: new Date().toISOString(), event, data });
  recorder.log(event, JSON.parse(line).data);
  if (logFile) unwatched(() => fs.appendFileSync(logFile, `${line}\n`));
}

/** When the signal aborts, it rejects with the signal's reason, as `fetch` does. */
async function waiting<Result>(
  given: AbortSignal | undefined,
  work: (wait: Wait) => Promise<Result>,
): Promise<Result> {
  const signal = AbortSignal.any([lifetime.signal, given ?? []].flat());
  try {
    return await work({ signal, pause: (ms) => setTimeout(ms, undefined, { signal }) });
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  }
}

export const askModel = (async (
  messages: given.Message[],
  tools?: given.ToolSpec[],
  options?: given.AskOptions,
): Promise<unknown> => {
  const asked = askOptions(options);
  return waiting(options?.signal, async (wait) => {
    const delta = conversation.changes(messages, tools);
    // As in the page, a test's request goes out once the code waits, and after a Stop that is due.
    if (testBase) await setImmediate();
    return structuredClone(await waits.askModel(delta, asked, wait));
  });
}) as typeof given.askModel;

export const runShell: typeof given.runShell = async (command, options) => {
  const line = commandOf(command, options);
  return waiting(options?.signal, (wait) => runHere(line, wait));
};

export const confirm: (question: string) => Promise<boolean> = waits.confirm;

export function nextUserMessage(): Promise<string | null> {
  used.followUps++;
  return waits.nextUserMessage();
}
