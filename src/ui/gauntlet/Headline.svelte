<svelte:options css="injected" />

<script lang="ts">
  import { counted } from '../../core/text.ts';

  interface Props {
    running: boolean;
    /** What is being tried. */
    subject: string;
    /** The report's, if there is one. */
    progress?: number;
    causes: number;
    tally: string;
  }
  let { running, subject, progress, causes, tally }: Props = $props();
</script>

<div role="status">
  {#if running}
    <h2>Trying the {subject}…</h2>
  {:else if progress === undefined}
    <h2>No results yet</h2>
  {:else if causes === 0 && progress === 1}
    <h2 class="good">No hole found.</h2>
  {:else if progress < 1}
    <h2 class="bad">Stopped early. <span class="tally">So far: {tally}</span></h2>
  {:else}
    <h2 class="bad">
      {counted(causes, 'cause')} found. <span class="tally">{tally}</span>
    </h2>
  {/if}
</div>
{#if running}
  <div class="bar">
    <progress aria-label="Cases tried" value={progress ?? 0}></progress>
  </div>
{/if}

<style>
  /* The tally takes the bar's place, so nothing below moves when a run ends. */
  .tally,
  .bar {
    display: flex;
    align-items: center;
    min-height: 1.3rem;
  }
  .tally {
    margin-top: 0.35rem;
    color: var(--text);
    font-size: 0.88rem;
    font-weight: 400;
  }
</style>
