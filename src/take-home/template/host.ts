// What the page gave your harness, here for a real computer: a model, a log and a person.
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline/promises';
import { mockModel } from './mock.ts';
import type { Message, Reply, ToolSpec } from './runtime/given/host.d.ts';
import { Conversation } from './runtime/sandbox/guest/conversation.ts';
import { hostWaits } from './runtime/scenario/host.ts';
import { chooseModel } from './runtime/take-home/node/choose-model.ts';
import { printable } from './runtime/take-home/node/printable.ts';
import { root, setup, testBase } from './runtime/take-home/node/project.ts';
import { journal, recorder } from './runtime/take-home/node/record.ts';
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
const waits = hostWaits(
  setup,
  { recorder, journal },
  {
    model: chooseModel((messages, tools) => Reflect.apply(mockModel, null, [messages, tools])),
    signal: new AbortController().signal,
    confirm: askPerson,
  },
);

// Each run starts its own log. Tests keep theirs in the transcript.
const logFile = testBase ? null : path.join(root, 'run_log.jsonl');
if (logFile) fs.writeFileSync(logFile, '');

export function log(event: string, data: object = {}): void {
  const line = JSON.stringify({ time: new Date().toISOString(), event, data });
  recorder.log(event, JSON.parse(line).data);
  if (logFile) unwatched(() => fs.appendFileSync(logFile, `${line}\n`));
}

export async function askModel(messages: Message[], tools?: ToolSpec[]): Promise<string | Reply> {
  return structuredClone(await waits.askModel(conversation.changes(messages, tools))) as
    string | Reply;
}

export const confirm: (question: string) => Promise<boolean> = waits.confirm;

export const nextUserMessage: () => Promise<string | null> = waits.nextUserMessage;
