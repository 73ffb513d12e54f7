<svelte:options css="injected" />

<script lang="ts">
  import type { Transcript } from '../../../scenario/transcript.ts';
  import Icon from '../../common/Icon.svelte';
  import TurnRow from '../TurnRow.svelte';
  import { duration } from './duration.ts';
  import { markInWords, MARKS } from './marks.ts';
  import type { Row } from './row.ts';
  import type { TimedView } from './timed-view.svelte.ts';
  import { isCutOff, lackIn, numberOf, overlapping, remarkOn } from './words.ts';

  let { row, timed, transcript }: { row: Row; timed: TimedView; transcript: Transcript } = $props();

  const SLOW_MS = 10_000;
</script>

{#snippet time()}
  {#if 'turn' in row && row.afterStop}<span class="tag warn">after Stop</span>{/if}
  <span class="time muted"><span class="screen-reader">At</span> {duration(row.at)}</span>
{/snippet}

{#if row.kind === 'step'}
  {const { turn, attempt } = $derived(row)}
  {const story = $derived(timed.storyOf(row))}
  <TurnRow
    {turn}
    {story}
    line={remarkOn(row)}
    platform={transcript.platform}
    tag={turn.call?.aborted ? 'aborted' : turn.call && isCutOff(turn.call) ? 'cut off' : undefined}
  >
    {#if turn.call?.reply !== undefined && turn.call.ms! >= SLOW_MS}<span class="tag">
        took {duration(turn.call.ms!)}
      </span>{/if}
    {#if attempt > 1}<span class="tag">try {attempt}</span>{/if}
    {@render time()}
  </TurnRow>
{:else if row.kind === 'call'}
  {const story = $derived(timed.storyOf(row))}
  <span class="indent"></span>
  <TurnRow
    turn={row.turn}
    {story}
    number={numberOf(row)}
    line={story.back ? undefined : lackIn(row)}
    platform={transcript.platform}
  >
    {#if row.hadWritten && row.turn.effects.some(({ op }) => op === 'write')}
      <span class="tag bad">wrote again</span>
    {:else if overlapping(row).length > 0}<span class="tag">overlaps</span>{/if}
    {#if row.span}{@render time()}{/if}
  </TurnRow>
{:else}
  {const { title, brief } = $derived(markInWords(row, transcript))}
  {const { icon, tone } = $derived(MARKS[row.kind])}
  <span class={['sign', tone]}><Icon name={icon} /></span>
  <span class="grow">
    <span class="line">
      <b class={['clip grow', tone]}>{title}</b>{#if row.kind === 'restart' && row.hasEscaped}<span
          class="tag bad"
        >
          escaped
        </span>{/if}{@render time()}
    </span>
    <span class="line brief muted"><span class="clip">{brief}</span></span>
  </span>
{/if}

<style>
  .time {
    flex: none;
    min-width: 2.4rem;
    text-align: right;
    font-size: 0.74rem;
    font-variant-numeric: tabular-nums;
  }
  .indent {
    flex: none;
    align-self: stretch;
    margin-left: 0.7rem;
    border-left: 1px solid var(--line-strong);
  }
  .sign {
    flex: none;
    display: grid;
    place-items: center;
    width: 1.45rem;
    height: 1.45rem;
    margin-right: 0.15rem;
    border: 1.5px solid;
    border-radius: 0.4rem;
  }
  .accent {
    color: var(--accent);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    line-height: 1.2rem;
  }
  b {
    font-weight: 600;
  }
  .brief {
    font-size: 0.78rem;
  }
</style>
