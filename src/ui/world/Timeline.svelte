<script lang="ts">
  import type { Agent } from '../../scenario/agent.ts';
  import Await from '../common/Await.svelte';
  import VirtualList from '../common/VirtualList.svelte';
  import type { PathRequest } from './requests.ts';
  import TurnDetail from './TurnDetail.svelte';
  import TurnRow from './TurnRow.svelte';
  import type { WorldView } from './world-view.svelte.ts';

  interface Props {
    agent: Agent;
    view: WorldView;
    /** The height that the list may take, in pixels. */
    room: number;
    /** Asks for an element to be brought into view. */
    onreveal(selector: string): void;
  }
  let { agent, view, room, onreveal }: Props = $props();

  const ROW = 46;
  const { run, turns, at } = $derived(view);
  // The start is a row only if something happened in it.
  const first = $derived(
    turns.length > 1 && turns[0]!.effects.length + turns[0]!.decisions.length === 0 ? 1 : 0,
  );
  const list = $derived({
    label: 'Timeline',
    rowHeight: ROW,
    maxRows: Math.max(4, Math.floor(room / ROW)),
    onactivate: () => onreveal('.turn > * > :first-child'),
  });

  function ontrace(request: PathRequest): void {
    [view.traced, view.tab] = [request, 'trace'];
  }

  function onshown(): void {
    // An error's message, at the top, says more than its turn does.
    if (view.opensOnTrouble && !run?.transcript.error)
      onreveal('[role=option][aria-selected=true]');
  }

  // A timed run's rows come later, and say when.
  $effect(onshown);
</script>

{#if run && view.isTimed}
  <Await promise={import('./timed/parts.ts')}>
    {#snippet children({ TimedTimeline })}
      {#if view.timed}<TimedTimeline
          {agent}
          {run}
          timed={view.timed}
          {list}
          {ontrace}
          {onshown}
        />{/if}
    {/snippet}
  </Await>
{:else}
  <VirtualList
    {...list}
    items={turns.slice(first)}
    selected={at - first}
    onselect={(index) => view.moveTo(index + first)}
  >
    {#snippet row(turn)}
      <TurnRow {turn} story={view.storyOf(turn)} platform={view.setup.platform} />
    {/snippet}
  </VirtualList>
{/if}
{#if run && turns[at] && !view.timedRow}<TurnDetail {run} turn={turns[at]} {agent} {ontrace} />{/if}
