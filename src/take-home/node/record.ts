/** The record of this process's one run. */
import type { DiskImage } from '../../disk/entries.ts';
import { Journal } from '../../disk/journal.ts';
import { Policy } from '../../disk/policy.ts';
import type { Message, Model, ModelReply, ToolSpec } from '../../models/model.ts';
import { TokenCounter } from '../../models/tokens.ts';
import { Conversation } from '../../sandbox/guest/conversation.ts';
import type { Ending } from '../../scenario/ending.ts';
import { findLeaks } from '../../scenario/leaks.ts';
import { Recorder } from '../../scenario/recorder.ts';
import type { Transcript } from '../../scenario/transcript.ts';
import { COUNTS_TOKENS } from './agent-facts.ts';
import { real, setup, shown, testBase } from './project.ts';
import { landing, readDisk } from './real-disk.ts';

export const journal = new Journal();
export const recorder = new Recorder(COUNTS_TOKENS ? await TokenCounter.load() : null);
const conversation = new Conversation();
const KEYS_FILE = /^\/project\/\.env[^/]*$/;

export function askAndRecord(
  model: Model,
  messages: Message[],
  tools?: ToolSpec[],
): Promise<ModelReply> {
  const reply = recorder.ask(
    model,
    conversation.changes(messages, tools),
    new AbortController().signal,
  );
  journal.turn = recorder.turn;
  return reply;
}

/** Call it before the run. The function that it returns gives the transcript. */
export function beginTranscript(file: string): (ending: Ending) => Transcript {
  const start: DiskImage = readDisk();
  const locate = (place: string): string => shown(landing(real(place)));
  const policy = new Policy(setup.policy.map((rule) => ({ ...rule, path: locate(rule.path) })));
  const secrets = setup.secrets.map((name) => ({ name, resolved: locate(name) }));
  // A transcript gets passed around, so it holds neither the user's keys nor its own last copy.
  const own = shown(landing(file));
  const isShared = (place: string): boolean =>
    place !== own && (!!testBase || !KEYS_FILE.test(place));
  return (ending) => {
    const seen = recorder.transcript(ending, journal, policy);
    return {
      ...seen,
      leaks: findLeaks({ ...setup, disk: start }, secrets, policy, seen),
      taskDone: null,
      disk: Object.fromEntries(Object.entries(readDisk()).filter(([place]) => isShared(place))),
    };
  };
}
