import { untrack } from 'svelte';
import type { Setup } from '../../scenario/scenario.ts';
import type { Bench } from '../bench/bench.svelte.ts';

/** What is only said about a scenario, and plays no part in a run. */
const UNRUN = ['code', 'title', 'brief', 'editable', 'answer'];

/** What is not edited stays the same object, so a keystroke never reads the disk. */
function differs(then: object, now: object, ignored: string[] = []): boolean {
  return Object.keys({ ...then, ...now }).some((key) => {
    const [a, b]: unknown[] = [Reflect.get(then, key), Reflect.get(now, key)];
    return a !== b && !ignored.includes(key) && JSON.stringify(a) !== JSON.stringify(b);
  });
}

/**
 * What has changed since the shown run began. Call it as a component starts.
 * A check or a table runs a scenario of its own, with some files replaced, so a run is compared by
 * the setup that was on the screen when its job started.
 */
export function watchFreshness(
  source: () => { bench: Bench; setup: Setup & { scenarioText?: string } },
): () => 'code' | 'scenario' | null {
  const bench = $derived(source().bench);
  const origins = new WeakMap<Setup, Setup>();
  let atJob = untrack(source).setup;
  let atCheck = atJob;
  $effect.pre(() => {
    if (bench.busy) atJob = untrack(source).setup;
  });
  $effect.pre(() => {
    if (bench.checkStatus === 'running') atCheck = untrack(source).setup;
  });

  return () => {
    const run = bench.shown?.run;
    if (!run) return null;
    const then = origins.get(run.setup) ?? (run.source === 'check' ? atCheck : atJob);
    origins.set(run.setup, then);
    const now = source().setup;
    return differs(then.code, now.code) ? 'code' : differs(then, now, UNRUN) ? 'scenario' : null;
  };
}
