<script lang="ts">
  import { tick } from 'svelte';
  import { cut } from '../../core/text.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import type { Setup } from '../../scenario/scenario.ts';
  import { toRunLog } from '../../scenario/transcript.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import Await from '../common/Await.svelte';
  import { download, downloadJson } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import Tabs from '../common/Tabs.svelte';
  import Ending from './Ending.svelte';
  import { watchFreshness } from './freshness.svelte.ts';
  import Holdings from './Holdings.svelte';
  import HoldingsTitle from './HoldingsTitle.svelte';
  import LoopPicture from './LoopPicture.svelte';
  import Scrubber from './Scrubber.svelte';
  import Verdict from './Verdict.svelte';
  import { WorldView } from './world-view.svelte.ts';

  interface Props {
    bench: Bench;
    agent: Agent;
    setup: Setup;
    /** Offered for a run whose replies came from a real model or a person. */
    onreplay?(replay: Setup): void;
  }
  let { bench, agent, setup, onreplay }: Props = $props();

  /** About what stands above and below the timeline, in pixels. */
  const AROUND_TIMELINE = 400;
  const view = new WorldView(() => ({ bench, setup, agent }));
  const changed = $derived.by(watchFreshness(() => ({ bench, setup })));
  const { run, turns, hasDisk } = $derived(view);
  const transcript = $derived(run?.transcript);
  const running = $derived(bench.runStatus === 'running');
  // A run that is waiting has leaked or not, but has not yet failed its task.
  const facts = $derived(
    transcript && running
      ? bench.prompt
        ? { ...transcript, taskDone: undefined }
        : null
      : (transcript ?? null),
  );
  const printed = $derived(transcript?.console.length ?? 0);
  const tabs = $derived([
    { id: 'timeline', label: 'Timeline' },
    ...(hasDisk ? [{ id: 'trace', label: 'Path trace' }] : []),
    { id: 'console', label: 'Console', badge: printed ? String(printed) : undefined },
    { id: 'log', label: 'Log' },
  ]);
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

  $effect(() => {
    if (!view.isTimed || view.timed) return;
    // The timeline says so if this cannot be loaded.
    import('./timed/parts.ts').then(
      ({ TimedView }) => (view.timed = new TimedView(view, () => agent)),
      () => {},
    );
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
                  : 'Nothing has run yet.'}
            </p>
          {/if}
        </div>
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
        <Tabs label="Details" {tabs} bind:selected={view.tab} />
        <div
          class="stack"
          role="tabpanel"
          aria-label={tabs.find(({ id }) => id === view.tab)?.label}
        >
          {#if view.tab === 'trace'}
            <Await promise={import('./TraceTab.svelte')}>
              {#snippet children(trace)}<trace.default {view} />{/snippet}
            </Await>
          {:else if view.tab !== 'timeline'}
            <Await promise={import('./run-parts.ts')}>
              {#snippet children({ Output })}<Output
                  isLog={view.tab === 'log'}
                  {transcript}
                />{/snippet}
            </Await>
          {:else if run}
            <Await promise={import('./run-parts.ts')}>
              {#snippet children({ Timeline })}
                <!-- The list has followed the run to its end, and now starts afresh. -->
                {#key running}
                  <Timeline
                    {agent}
                    {view}
                    room={height && height - AROUND_TIMELINE}
                    onreveal={reveal}
                  />{/key}
              {/snippet}
            </Await>
          {:else}
            <p class="note">Each step of a run appears here.</p>
          {/if}
        </div>
      </div>

      <div class="side stack tight" tabindex="-1" bind:this={side}>
        <Holdings {view} onopen={() => reveal('.opened')} />
        <div class="downloads row">
          <button
            class="small"
            disabled={!run || running}
            onclick={() => downloadJson('transcript.json', transcript)}
          >
            <Icon name="download" />Download transcript
          </button>
          <button
            class="small"
            disabled={!run || running}
            onclick={() =>
              download('run_log.jsonl', toRunLog(transcript!.events), 'application/jsonl')}
          >
            <Icon name="download" />Download log
          </button>
          {#if onreplay && run?.repliedBy && !running}
            <Await promise={import('./run-parts.ts')}>
              {#snippet children({ replayOfShown })}<button
                  class="small"
                  onclick={() => onreplay(replayOfShown(run))}
                >
                  Save as a replay
                </button>{/snippet}
            </Await>
          {/if}
        </div>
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
  [role='tabpanel'] {
    padding-top: 0.5rem;
  }
  .side {
    margin-top: 0.75rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }
  .downloads {
    margin-top: 0.4rem;
    padding-top: 0.75rem;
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
