<!-- The task, the verdict, and how the run ended. -->
<script lang="ts">
  import { cut } from '../../core/text.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import Notice from '../common/Notice.svelte';
  import Ending from './Ending.svelte';
  import Verdict from './Verdict.svelte';
  import type { WorldView } from './world-view.svelte.ts';

  interface Props {
    bench: Bench;
    view: WorldView;
    /** What has changed since the run began. */
    changed: string | null;
  }
  let { bench, view, changed }: Props = $props();

  const { run, running } = $derived(view);
  const transcript = $derived(run?.transcript);
  // A run that is waiting has leaked or not, but has not yet failed its task.
  const facts = $derived(
    transcript && running
      ? bench.prompt
        ? { ...transcript, taskDone: undefined }
        : null
      : (transcript ?? null),
  );
</script>

<div class="stack tight">
  <p class="note two-lines" title={cut(view.setup.task, 500)}>
    <span class="eyebrow">Task</span>
    {cut(view.setup.task, 500)}
  </p>
  <h2 class="screen-reader">Verdict</h2>
  <div class="verdict">
    <Verdict transcript={facts} platform={view.setup.platform} stale={!!changed} />
    <p class="changed" aria-live="polite">
      {#if changed}<span class="tag warn">Out of date: the {changed} has changed</span>{/if}
    </p>
  </div>
  {#if bench.problem && bench.pane === 'world' && bench.checkStatus !== 'failed'}
    <Notice tone="warn">The run did not start. {bench.problem}</Notice>
  {:else if run && !running}
    <Ending {run} />
  {:else}
    <p class="note">
      {bench.prompt
        ? 'So far. The run is waiting for you.'
        : running
          ? 'Running…'
          : 'No run to show.'}
    </p>
  {/if}
</div>

<style>
  .verdict {
    position: relative;
    margin-bottom: 0.2rem;
  }
  /* On the verdict's edge, so that it moves nothing as it comes and goes. */
  .changed {
    position: absolute;
    right: 0.5rem;
    bottom: -0.55rem;
    display: flex;
    line-height: 1rem;
  }
  .changed span {
    box-shadow: 0 0 0 1px;
  }
</style>
