/**
 * The parts of the pane that only a run needs. They load together, on first use. Such parts have
 * `css="injected"`, which keeps their styles out of the sheet that every screen waits for.
 */
export { replayOfShown } from '../bench/shown-replay.ts';
export { default as Output } from './Output.svelte';
export { default as PromptBox } from './PromptBox.svelte';
export { default as Timeline } from './Timeline.svelte';
