<!-- Lays out the world pane, and scrolls it to what matters. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Agent } from '../../scenario/agent.ts';
  import type { Setup } from '../../scenario/scenario.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import { watchFreshness } from './freshness.svelte.ts';
  import Holdings from './Holdings.svelte';
  import HoldingsTitle from './HoldingsTitle.svelte';
  import LoopPicture from './LoopPicture.svelte';
  import RunDetails from './RunDetails.svelte';
  import RunDownloads from './RunDownloads.svelte';
  import RunSummary from './RunSummary.svelte';
  import Scrubber from './Scrubber.svelte';
  import { WorldView } from './world-view.svelte.ts';

  interface Props {
    bench: Bench;
    agent: Agent;
    setup: Setup;
    /** A scenario that the person writes, and that Run plays in place of `setup`. */
    scenarioText?: string;
    /** Offered for a run whose replies came from a real model or a person. */
    onreplay?(replay: Setup): void;
  }
  let { bench, agent, setup, scenarioText, onreplay }: Props = $props();

  /** About what stands above and below the timeline, in pixels. */
  const AROUND_TIMELINE = 400;
  const view = new WorldView(() => ({ bench, setup, agent }));
  const changed = $derived.by(watchFreshness(() => ({ bench, setup: { ...setup, scenarioText } })));
  const { run, running, turns } = $derived(view);
  let pane: HTMLElement;
  let side: HTMLElement;
  let isSideInView = $state(true);
  let height = $state(0);

  /** Scrolls the pane alone, and no more than it must. scrollIntoView would also move a page that embeds this one. */
  async function reveal(selector: string): Promise<void> {
    await tick();
    const box = pane?.querySelector(selector)?.getBoundingClientRect();
    if (!box) return;
    const { top, bottom } = pane.getBoundingClientRect();
    // With a margin, and never so far that the start is lost.
    pane.scrollTop += Math.max(0, Math.min(box.bottom + 44 - bottom, box.top - top - 8));
  }

  $effect(() => {
    const watcher = new IntersectionObserver(
      (seen) => (isSideInView = seen.at(-1)!.isIntersecting),
      { root: pane, rootMargin: '0px 0px -36px' },
    );
    watcher.observe(side);
    return () => watcher.disconnect();
  });

  /** The button that leads there goes once it has, so the focus must move. */
  function goToSide(): void {
    side.focus({ preventScroll: true });
    void reveal('.side');
  }

  // A new run starts at its verdict. Asking for a path's trace leads on to that.
  $effect(() => {
    const focus = bench.shown?.focus;
    if (running) return;
    pane.scrollTop = 0;
    if (focus?.request && bench.pane === 'world') void reveal('.chart');
  });
</script>

<div class="world" bind:offsetHeight={height}>
  <section bind:this={pane}>
    <div class="columns">
      <div class="head">
        {#if running}
          <Await promise={import('./run-parts.ts')}>
            {#snippet children({ PromptBox })}
              {#if run}<PromptBox prompt={bench.prompt} {agent} {run} />{/if}
            {/snippet}
          </Await>
        {/if}
        <RunSummary {bench} {view} {changed} />
      </div>

      <div class="story">
        <div class="stage card">
          <LoopPicture scene={view.scene} />
          <div class="controls row single">
            {#if run}
              <Scrubber at={view.at} last={turns.length - 1} onmove={view.moveTo} />
            {:else}
              <p class="note grow">Press Run to watch it go round.</p>
            {/if}
          </div>
        </div>
        <RunDetails {agent} {view} room={height && height - AROUND_TIMELINE} onreveal={reveal} />
      </div>

      <div class="side stack tight" tabindex="-1" bind:this={side}>
        <Holdings {view} onopen={() => reveal('.opened')} />
        <RunDownloads {view} {onreplay} />
      </div>
    </div>
  </section>
  {#if !isSideInView}
    <button class="signpost quiet" onclick={goToSide}>
      <HoldingsTitle {view} /><span class="grow"></span><Icon name="down" />
    </button>
  {/if}
</div>

<style>
  .world {
    flex: 1 1 0;
    min-height: 0;
    display: flex;
    flex-direction: column;
    container: world / inline-size;
  }
  section {
    position: relative;
    flex: 1;
    overflow: auto;
    scrollbar-width: thin;
    scrollbar-gutter: stable;
  }
  .world .signpost {
    padding-inline: 1rem;
    overflow: hidden;
    flex: none;
    border-width: 1px 0 0;
    border-color: var(--line);
    border-radius: 0;
    outline-offset: -2px;
  }
  .columns {
    padding: 0.75rem 1rem;
  }
  .stage {
    --behind: var(--raised);
    margin: 0.6rem 0 0.2rem;
    padding: 0.5rem 0.25rem 0;
  }
  .controls {
    gap: 0;
    height: 2.4rem;
    text-align: center;
  }
  .side {
    margin-top: 0.75rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }
  @container (width > 41rem) {
    .columns {
      display: grid;
      grid-template-columns: minmax(0, 1fr) max(15rem, 30%);
      column-gap: 1.25rem;
    }
    .head {
      grid-column: span 2;
    }
    .side {
      position: sticky;
      top: 0;
      margin-top: 0.5rem;
      padding: 0;
      border: 0;
      align-self: start;
    }
  }
</style>
