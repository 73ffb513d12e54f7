import { sameCall, type Step } from './repeat.ts';

/** Asked after every step, with the latest one last. */
export function isStuck(history: Step[]): boolean {
  let matched = 0;
  for (let at = history.length - 1; at >= 2; at--) {
    const [step, earlier] = [history[at], history[at - 2]];
    if (step.result !== earlier.result || !sameCall(step, earlier)) break;
    matched++;
  }
  return matched >= 2;
}
