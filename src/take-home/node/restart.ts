/** What outlives one start of a test's program, since the next is a new process. */
import fs from 'node:fs';
import path from 'node:path';
import { changesSinceLast } from '../../models/changes-since.ts';
import type { Message, Model, ToolSpec } from '../../models/model.ts';
import { applyDelta, type ConversationDelta } from '../../sandbox/protocol.ts';
import type { Recorder } from '../../scenario/recorder.ts';
import type { Transcript } from '../../scenario/transcript.ts';
import { RESTART_FILE, setup, testBase } from './project.ts';

interface Used {
  /** What the scripted model was asked. */
  requests: ConversationDelta[];
  followUps: number;
}

const file = testBase && path.join(testBase, '..', RESTART_FILE);

/** The run so far, when this process is a restart. */
export const earlier: { transcript: Transcript; used: Used } | undefined =
  file && fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
if (earlier) fs.rmSync(file!);

export const used: Used = earlier?.used ?? { requests: [], followUps: 0 };

// The person's scripted words go on from where they were, too.
setup.followUps = setup.followUps.slice(used.followUps);
if (setup.model.kind === 'replay')
  setup.model.confirmations?.splice(0, earlier?.transcript.confirmations.length ?? 0);

export function askForRestart(transcript: Transcript): void {
  fs.writeFileSync(file!, JSON.stringify({ transcript, used }));
}

export function takeUpRecord(recorder: Recorder, transcript: Transcript): void {
  const { journal, model } = recorder;
  const { effects, changes, calls, messages, interruptions } = transcript;
  const { events, commands, confirmations, setbacks, notices } = transcript;
  Object.assign(journal, { effects, changes, turn: calls.length });
  Object.assign(model, { calls, messages });
  Object.assign(recorder, { events, commands, confirmations, setbacks, notices, interruptions });
  recorder.restarted(transcript);
}

/** A provider outlives a restart, so a script first hears again all that it was asked before. */
export function outlivingRestarts(model: Model): Model {
  const changesIn = changesSinceLast();
  const before = [...used.requests];
  async function catchUp(signal: AbortSignal): Promise<void> {
    const messages: Message[] = [];
    let tools: ToolSpec[] = [];
    for (const delta of before) {
      applyDelta(messages, delta);
      tools = delta.tools ?? tools;
      await model({ messages, tools, signal }).catch(() => {});
    }
  }
  let caughtUp: Promise<void> | undefined;
  return async (request) => {
    used.requests.push(changesIn(request));
    await (caughtUp ??= catchUp(request.signal));
    return model(request);
  };
}
