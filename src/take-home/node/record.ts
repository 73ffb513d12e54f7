/** The record of this process's one run. */
import { Journal } from '../../disk/journal.ts';
import { Policy, type Locate } from '../../disk/policy.ts';
import { TokenCounter } from '../../models/tokens.ts';
import type { Ending } from '../../scenario/ending.ts';
import { beginTranscript } from '../../scenario/host.ts';
import { Recorder } from '../../scenario/recorder.ts';
import type { Transcript } from '../../scenario/transcript.ts';
import facts from './agent-facts.json' with { type: 'json' };
import { real, setup, shown, testBase } from './project.ts';
import { readDisk } from './real-disk.ts';
import { landingOf } from './this-computer.ts';

export const journal = new Journal();
export const recorder = new Recorder(
  facts.countsTokens ? await TokenCounter.load() : null,
  journal,
  () => performance.now(),
);
const KEYS_FILE = /\/\.env[^/]*$/;

/** Call it before the run. The function that it returns gives the transcript for this file. */
export function beginTranscriptFile(file: string): (ending: Ending) => Transcript {
  const locate: Locate = (place, last) => shown(landingOf(real(place), last));
  const transcribe = beginTranscript({ ...setup, disk: readDisk() }, recorder, locate);
  const policy = new Policy(setup, locate);
  // A transcript gets passed around, so it holds neither the user's keys nor its own last copy.
  const own = shown(landingOf(file));
  const isShared = ([place]: [string, unknown]): boolean =>
    place !== own && (!!testBase || !(KEYS_FILE.test(place) || policy.closing(place)));
  const leftOut = (place: string, why: string): void =>
    void recorder.notices.push(`The transcript leaves out ${place}: ${why}.`);
  return (ending) =>
    transcribe(ending, Object.fromEntries(Object.entries(readDisk(leftOut)).filter(isShared)));
}
