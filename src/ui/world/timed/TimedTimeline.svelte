<svelte:options css="injected" />

<script lang="ts">
  import type { Agent } from '../../../scenario/agent.ts';
  import type { Run } from '../../../scenario/transcript.ts';
  import LongText from '../../common/LongText.svelte';
  import VirtualList from '../../common/VirtualList.svelte';
  import type { PathRequest } from '../requests.ts';
  import TurnDetail from '../TurnDetail.svelte';
  import CutDetail from './CutDetail.svelte';
  import { duration } from './duration.ts';
  import { markInWords } from './marks.ts';
  import Others from './Others.svelte';
  import TimeChart from './TimeChart.svelte';
  import type { TimedView } from './timed-view.svelte.ts';
  import TimedRow from './TimedRow.svelte';
  import { timesOf } from './timing-words.ts';
  import { numberOf } from './words.ts';

  interface Props {
    agent: Agent;
    run: Run;
    timed: TimedView;
    list: { label: string; rowHeight: number; maxRows: number; onactivate(): void };
    ontrace(request: PathRequest): void;
    onshown(): void;
  }
  let { agent, run, timed, list, ontrace, onshown }: Props = $props();

  const { transcript } = $derived(run);
  const { rows, row: chosen } = $derived(timed);
  const CHART_ROWS = 2;

  $effect(() => onshown());
</script>

{#if transcript.elapsedMs}
  <TimeChart {rows} selected={chosen} end={transcript.elapsedMs} onselect={timed.select} />
{/if}
<VirtualList
  {...list}
  maxRows={Math.max(4, list.maxRows - CHART_ROWS)}
  items={rows}
  selected={rows.indexOf(chosen!)}
  onselect={(index) => timed.select(rows[index]!)}
>
  {#snippet row(each)}<TimedRow row={each} {timed} {transcript} />{/snippet}
</VirtualList>
{#if chosen && 'turn' in chosen}
  {const times = $derived(timesOf(chosen))}
  <TurnDetail
    {run}
    turn={chosen.turn}
    name={chosen.kind === 'call' ? `Call ${numberOf(chosen)}` : undefined}
    {agent}
    {ontrace}
  >
    {#if times}<div class="part">
        <h3 class="eyebrow">Time</h3>
        <p>{times}</p>
      </div>{/if}
    {#if chosen.kind === 'step' && chosen.others.length > 0}
      <div class="part"><Others effects={chosen.others} {transcript} /></div>
    {/if}
  </TurnDetail>
{:else if chosen}
  {const { title, more } = $derived(markInWords(chosen, transcript))}
  {const answer = $derived(chosen.kind === 'stop' && chosen.interruption.restart?.answer)}
  <div class="turn card stack tight">
    <div class="part">
      <h3 class="eyebrow">At {duration(chosen.at)}: {title}</h3>
      {#each more as paragraph (paragraph)}<p class="wraps">{paragraph}</p>{/each}
      {#if answer}<LongText text={answer} limit={400} />{/if}
    </div>
    {#if chosen.kind === 'cut'}
      {#key chosen}<CutDetail row={chosen} calls={transcript.calls} />{/key}
    {:else if chosen.kind === 'restart' && chosen.others.length > 0}
      <div class="part"><Others effects={chosen.others} {transcript} /></div>
    {/if}
  </div>
{/if}

<style>
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding-bottom: 0.25rem;
    font-size: 0.88rem;
  }
</style>
