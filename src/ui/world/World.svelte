<script lang="ts">
  import { tick } from 'svelte';
  import { cut } from '../../core/text.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import type { Setup } from '../../scenario/scenario.ts';
  import { toRunLog } from '../../scenario/transcript.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import type { ShownRun } from '../bench/live-run.ts';
  import { download, downloadJson } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import Tabs from '../common/Tabs.svelte';
  import DiskTree from './DiskTree.svelte';
  import Ending from './Ending.svelte';
  import NoteList from './NoteList.svelte';
  import Output from './Output.svelte';
  import PathTrace from './PathTrace.svelte';
  import PromptBox from './PromptBox.svelte';
  import Timeline from './Timeline.svelte';
  import TurnDetail from './TurnDetail.svelte';
  import Verdict from './Verdict.svelte';
  import { WorldView } from './world-view.svelte.ts';

  interface Props {
    bench: Bench;
    agent: Agent;
    setup: Setup;
    /** Offered for a run whose replies came from a real model or a person. */
    onreplay?(run: ShownRun): void;
  }
  let { bench, agent, setup, onreplay }: Props = $props();

  const ON_ENTRY = 'delete/move';
  const view = new WorldView(() => ({ bench, setup, agent }));
  const { run, turns, traced } = $derived(view);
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
  const hasDisk = $derived(view.now.size > 1 || !view.setup.notes);
  const turn = $derived(turns[view.at]);
  const printed = $derived(transcript?.console.length ?? 0);
  const tabs = $derived([
    { id: 'timeline', label: 'Timeline' },
    ...(hasDisk ? [{ id: 'trace', label: 'Path trace' }] : []),
    { id: 'console', label: 'Console', badge: printed ? String(printed) : undefined },
    { id: 'log', label: 'Log' },
  ]);
  let details: HTMLElement;

  /** Scrolls the pane alone. scrollIntoView would also move a page that embeds this one. */
  async function reveal(): Promise<void> {
    await tick();
    const pane = details.closest('section');
    const hidden =
      (details.nextElementSibling?.getBoundingClientRect().bottom ?? 0) -
      (pane?.getBoundingClientRect().bottom ?? 0);
    if (pane && hidden > 0)
      pane.scrollTop = Math.min(details.offsetTop, pane.scrollTop + hidden + 8);
  }

  // A new run starts at its verdict, unless it was opened at a turn or a path.
  $effect(() => {
    const focus = bench.shown?.focus;
    if (running || bench.pane !== 'world') return;
    if (focus?.request || focus?.turn !== undefined) void reveal();
    else details.closest('section')?.scrollTo?.(0, 0);
  });
</script>

<div class="world stack padded">
  {#if running && run}<PromptBox prompt={bench.prompt} {agent} {run} />{/if}
  <div class="stack tight">
    <p class="task note wraps" title={cut(view.setup.task, 500)}>
      <span class="eyebrow">Task</span>
      {cut(view.setup.task, 500)}
    </p>
    <h2 class="screen-reader">Verdict</h2>
    <Verdict transcript={facts} />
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

  {#if view.setup.notes}
    <div class="stack tight">
      <h2 class="eyebrow">Notes</h2>
      <NoteList notes={view.setup.notes} readable={view.setup.readable ?? []} />
    </div>
  {/if}
  {#if hasDisk}
    <div class="stack tight">
      <h2 class="eyebrow">Disk{run && view.at < turns.length - 1 ? ` at step ${view.at}` : ''}</h2>
      <DiskTree start={view.start} now={view.now} policy={view.policy} secrets={view.secrets} />
    </div>
  {/if}

  <div bind:this={details}><Tabs label="Details" {tabs} bind:selected={view.tab} /></div>
  <div class="stack" role="tabpanel" aria-label={tabs.find(({ id }) => id === view.tab)?.label}>
    {#if view.tab === 'trace'}
      <div class="row single">
        <select
          aria-label="Operation"
          value={traced.follow === false ? ON_ENTRY : traced.op}
          onchange={({ currentTarget: { value } }) =>
            view.retrace({ op: value === 'read' ? value : 'write', follow: value !== ON_ENTRY })}
        >
          <option>read</option>
          <option>write</option>
          <option>{ON_ENTRY}</option>
        </select>
        <input
          class="mono grow"
          aria-label="Path to trace"
          spellcheck="false"
          autocapitalize="off"
          value={traced.path}
          oninput={({ currentTarget }) => view.retrace({ path: currentTarget.value })}
        />
      </div>
      <PathTrace
        entries={traced.turn === undefined ? view.now : view.entriesAt(traced.turn - 1)}
        after={traced.effect && view.entriesAt(traced.effect.step)}
        policy={view.policy}
        request={traced}
      />
    {:else if view.tab === 'console'}
      <Output
        text={transcript?.console.map(({ text }) => text).join('\n') ?? ''}
        whenEmpty="What your code prints with console.log appears here."
      />
    {:else if view.tab === 'log'}
      <Output
        text={toRunLog(transcript?.events ?? [])}
        whenEmpty="run_log.jsonl is empty. The harness writes it with log(event, data)."
      />
    {:else if run && turn}
      <Timeline {agent} {turns} bind:at={view.at} onopen={reveal} />
      <TurnDetail
        {run}
        {turn}
        {agent}
        ontrace={(request) => ([view.traced, view.tab] = [request, 'trace'])}
      />
    {:else}
      <p class="note">
        Press Run to follow each step: the model asks, the gate decides, the tool acts, the result
        returns.
      </p>
    {/if}
  </div>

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
      onclick={() => download('run_log.jsonl', toRunLog(transcript!.events), 'application/jsonl')}
    >
      <Icon name="download" />Download log
    </button>
    {#if onreplay && run?.repliedBy && !running}<button class="small" onclick={() => onreplay(run)}>
        Save as a replay
      </button>{/if}
  </div>
</div>

<style>
  .world {
    gap: 0.85rem;
    padding-inline: 1rem;
  }
  .downloads {
    padding-top: 0.85rem;
    border-top: 1px solid var(--line);
  }
  .task {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
