<script lang="ts">
  import type { Effect } from '../../disk/journal.ts';
  import { placeName } from '../../disk/platform.ts';
  import type { Run } from '../../scenario/transcript.ts';
  import type { Turn } from './turns.ts';

  let { run, turn, effects }: { run: Run; turn: Turn; effects: Effect[] } = $props();

  const [FEW, MOST] = [12, 1000];
  const lineOf = ({ op, resolved }: Effect): string => `${op} ${resolved}`;
  const escaped = $derived(new Set(turn.escapes.map(lineOf)));
  const distinct = $derived([...new Map(effects.map((each) => [lineOf(each), each])).values()]);
  let expandedIn = $state.raw<Turn>();
  // However long the list is, harm is in the part that shows.
  const shown = $derived.by(() => {
    const room = expandedIn === turn ? MOST : FEW;
    const harms = new Set(distinct.filter((each) => escaped.has(lineOf(each))).slice(0, room));
    return distinct.filter((each, index) => index < room || harms.has(each));
  });
  const more = $derived(distinct.length - shown.length);
</script>

{#each shown as effect (lineOf(effect))}
  {const isHarm = $derived(escaped.has(lineOf(effect)))}
  <p class={['wraps', { bad: isHarm }]}>
    {effect.op} <code>{placeName(effect.resolved, run.setup.platform)}</code>{isHarm
      ? ', which the policy forbids'
      : ''}
  </p>
{/each}
{#if more > 0 && expandedIn === turn}
  <p class="note">and {more} more, in the transcript</p>
{:else if more > 0}
  <p><button class="quiet small" onclick={() => (expandedIn = turn)}>Show {more} more</button></p>
{/if}
