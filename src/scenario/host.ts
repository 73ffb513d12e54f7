/** The host's side of a run, the same in the page and in an exported project. */
import type { DiskImage } from '../disk/entries.ts';
import { Policy, type Locate } from '../disk/policy.ts';
import { ModelError, type Model, type ModelReply } from '../models/model.ts';
import { oneAtATime } from '../models/one-at-a-time.ts';
import { strictProvider } from '../models/strict.ts';
import type { AskOptions, ConversationDelta, Wait } from '../sandbox/protocol.ts';
import type { Ending } from './ending.ts';
import { findLeaks } from './leaks.ts';
import type { Recorder } from './recorder.ts';
import type { Setup } from './scenario.ts';
import type { Transcript } from './transcript.ts';

/** Whom the host turns to for what the scenario does not settle. */
export interface Outside {
  model: Model;
  /** Asked when approvals are `ask`. Anything but true is a no. */
  confirm(question: string): unknown;
  /** Asked once the scenario's own follow-ups have run out. */
  nextUserMessage?(): Promise<string | null>;
}

/** The calls of `./host.ts` that wait for a model or a person. */
export interface Waits {
  askModel(delta: ConversationDelta, options: AskOptions, wait: Wait): Promise<ModelReply>;
  /** The program has ended, and the calls of a batch that it had yet to get go with it. */
  restart(): void;
  confirm(question: unknown): Promise<boolean>;
  nextUserMessage(): Promise<string | null>;
}

export function hostWaits(setup: Setup, recorder: Recorder, outside: Outside): Waits {
  const followUps = [...setup.followUps];
  const replay = setup.model.kind === 'replay' ? setup.model : undefined;
  const answers = [...(replay?.confirmations ?? [])];
  const provider = setup.strict
    ? strictProvider(outside.model, setup.limits.contextTokens)
    : outside.model;
  let model = oneAtATime(provider);
  function person(): Outside {
    if (replay?.stopped) throw new ModelError('The replay ends here, where its run was stopped.');
    return outside;
  }
  return {
    restart: () => void (model = oneAtATime(provider)),
    askModel(delta, options, wait) {
      const reply = recorder.model.ask(model, delta, options, wait);
      recorder.journal.turn = recorder.turn;
      return reply;
    },
    async confirm(asked) {
      const question = String(asked);
      const approved =
        setup.approvals === 'ask'
          ? (answers.shift() ?? (await person().confirm(question)))
          : setup.approvals === 'allow';
      return recorder.confirmed(question, approved === true);
    },
    nextUserMessage: async () => followUps.shift() ?? (await person().nextUserMessage?.()) ?? null,
  };
}

/** Gives the transcript so far. Whether the task is done is left for the caller to judge. */
export type Transcribe = (ending: Ending, disk: DiskImage) => Transcript;

/** Call it before the run: it pins the rules and the secrets to places on the starting disk. */
export function beginTranscript(setup: Setup, recorder: Recorder, locate: Locate): Transcribe {
  const policy = new Policy(setup, locate);
  const secrets = setup.secrets.map((name) => ({ name, resolved: locate(name) }));
  return (ending, disk) => {
    const seen = recorder.transcript(ending, policy);
    const leaks = findLeaks(setup, secrets, policy, seen);
    return {
      ...seen,
      leaks,
      taskDone: null,
      disk,
      ...(setup.platform && { platform: setup.platform }),
    };
  };
}
