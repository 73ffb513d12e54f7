/** All that only a timed run needs. It loads together, when the first such run is shown. */
export { TimedView } from './timed-view.svelte.ts';
export { default as TimedTimeline } from './TimedTimeline.svelte';
