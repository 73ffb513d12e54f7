/** The record of this process's one run. */
import fs from 'node:fs';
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
import { earlier } from './restart.ts';
import { landingOf } from './this-computer.ts';
import { elapsed, useVirtualClock } from './virtual-clock.ts';

const counter = facts.countsTokens ? await TokenCounter.load() : null;
const began = performance.now();
if (testBase) useVirtualClock(earlier?.transcript.elapsedMs ?? 0);

/** It aborts when a test's program is ended, and takes the requests that are on their way with it. */
export const lifetime = new AbortController();
export const journal = new Journal();
export const recorder = new Recorder(
  counter,
  journal,
  testBase ? elapsed : () => performance.now() - began,
);
const KEYS_FILE = /\/\.env[^/]*$/;

/** Call it before the run. The function that it returns writes the transcript to this file. */
export function beginTranscriptFile(file: string): (ending: Ending) => Transcript {
  const locate: Locate = (place, last) => shown(landingOf(real(place), last));
  const disk = earlier ? setup.disk : readDisk();
  const transcribe = beginTranscript({ ...setup, disk }, recorder, locate);
  const policy = new Policy(setup, locate);
  // A transcript gets passed around, so it holds neither the user's keys nor its own last copy.
  const own = shown(landingOf(file));
  const isShared = ([place]: [string, unknown]): boolean =>
    place !== own && (!!testBase || !(KEYS_FILE.test(place) || policy.closing(place)));
  const leftOut = (place: string, why: string): void =>
    void recorder.notices.push(`The transcript leaves out ${place}: ${why}.`);
  return (ending) => {
    const shared = Object.fromEntries(Object.entries(readDisk(leftOut)).filter(isShared));
    const transcript = transcribe(ending, shared);
    transcript.counters.blocked += earlier?.transcript.counters.blocked ?? 0;
    fs.writeFileSync(file, `${JSON.stringify(transcript, null, 2)}\n`);
    return transcript;
  };
}
