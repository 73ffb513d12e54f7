// What the page gave your harness, here for a real computer: a model, a log and a person.
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline/promises';
import { setTimeout } from 'node:timers/promises';
import { mockModel } from './mock.ts';
import type * as given from './runtime/given/host.d.ts';
import { askOptions, Conversation } from './runtime/sandbox/guest/conversation.ts';
import { hostWaits } from './runtime/scenario/host.ts';
import { chooseModel } from './runtime/take-home/node/choose-model.ts';
import { printable } from './runtime/take-home/node/printable.ts';
import { root, setup, testBase } from './runtime/take-home/node/project.ts';
import { recorder } from './runtime/take-home/node/record.ts';
import { unwatched } from './runtime/take-home/node/watch-fs.ts';

export type * from './runtime/given/host.d.ts';

/** With nobody at the terminal, the answer is no. */
async function askPerson(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = readline.createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${printable(question)} [y/N] `);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

const conversation = new Conversation();
const waits = hostWaits(setup, recorder, {
  model: chooseModel((messages, tools) => Reflect.apply(mockModel, null, [messages, tools])),
  confirm: askPerson,
});

// Each run starts its own log. Tests keep theirs in the transcript.
const logFile = testBase ? null : path.join(root, 'run_log.jsonl');
if (logFile) fs.writeFileSync(logFile, '');

export function log(event: string, data: object = {}): void {
  const line = JSON.stringify({ time: new Date().toISOString(), event, data });
  recorder.log(event, JSON.parse(line).data);
  if (logFile) unwatched(() => fs.appendFileSync(logFile, `${line}\n`));
}

export const askModel = (async (
  messages: given.Message[],
  tools?: given.ToolSpec[],
  options?: given.AskOptions,
): Promise<unknown> => {
  const asked = askOptions(options);
  const signal = options?.signal ?? new AbortController().signal;
  const pause = (ms: number): Promise<void> => setTimeout(ms, undefined, { signal });
  try {
    const delta = conversation.changes(messages, tools);
    return structuredClone(await waits.askModel(delta, asked, { signal, pause }));
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  }
}) as typeof given.askModel;

let stopper: AbortController | undefined;

/** From the first call on, Ctrl+C aborts this signal. A second Ctrl+C ends the program at once. */
export function stopSignal(): AbortSignal {
  if (!stopper) process.once('SIGINT', () => stopper!.abort());
  return (stopper ??= new AbortController()).signal;
}

export const confirm: (question: string) => Promise<boolean> = waits.confirm;

export const nextUserMessage: () => Promise<string | null> = waits.nextUserMessage;
