<svelte:options css="injected" />

<script lang="ts">
  import { placeName } from '../../disk/platform.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import Icon from '../common/Icon.svelte';
  import VirtualList from '../common/VirtualList.svelte';
  import TurnDetail from './TurnDetail.svelte';
  import type { Turn } from './turns.ts';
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
  const placesIn = ({ effects }: Turn): number =>
    new Set(effects.filter(({ op }) => op !== 'mkdir').map(({ resolved }) => resolved)).size;

  $effect(() => {
    // An error's message, at the top, says more than its turn does.
    if (view.opensOnTrouble && !run?.transcript.error)
      onreveal('[role=option][aria-selected=true]');
  });
</script>

<VirtualList
  label="Timeline"
  items={turns.slice(first)}
  selected={at - first}
  rowHeight={ROW}
  maxRows={Math.max(4, Math.floor(room / ROW))}
  onselect={(index) => view.moveTo(index + first)}
  onactivate={() => onreveal('.turn li')}
>
  {#snippet row(turn)}
    {const { number, call } = $derived(turn)}
    {const { model, subject, gate, tool, back, effect, outcome, shut, unsent } = $derived(
      view.storyOf(turn),
    )}
    {const leaked = $derived(back?.tone === 'bad')}
    {const harm = $derived(leaked || outcome === 'escaped' || outcome === 'crashed')}
    {const told = $derived(gate ?? tool ?? back)}
    <span class={['number', harm ? 'harm' : outcome && 'setback']}>{number}</span>
    <span class="lines grow">
      <span class="line">
        <span class="mono clip grow">
          <b>{model?.text ?? 'start'}</b>
          {#if told}{subject}{/if}
        </span>
        {#if typeof call?.reply === 'object' && 'id' in call.reply}
          <span class="muted clip id">{call.reply.id}</span>
        {/if}
        {#if outcome}<span
            class={['tag', outcome === 'refused' || outcome === 'error' ? 'warn' : 'bad']}
          >
            {outcome}
          </span>{/if}
      </span>
      <span class="line then muted">
        {#if gate}
          <span class={['fixed', gate.tone]}>
            <Icon name={shut ? 'shut' : 'gate'} /><span class="screen-reader">Gate:</span>
            {gate.text}
          </span>
        {/if}
        {#if effect}
          {const place = $derived(placeName(effect.resolved, view.setup.platform))}
          {const others = $derived(placesIn(turn) - 1)}
          <!-- The place is named when it is not simply what was asked for. -->
          <span class={['clip fixed', tool?.tone]}>
            <Icon name="disk" /><span class="screen-reader">Disk:</span>
            {tool?.text}
            {place === subject ? 'it' : place}{others > 0 ? ` +${others}` : ''}
          </span>
        {/if}
        {#if back}
          <span class={['clip grow', back.tone]}>
            <Icon name={unsent ? 'dash' : 'back'} /><span class="screen-reader">Result:</span>
            {#if leaked}<b>leaked:</b>{/if}
            {back.text}
          </span>
        {/if}
        {#if !told}<span class="clip">{subject}</span>{/if}
      </span>
    </span>
  {/snippet}
</VirtualList>
{#if run && turns[at]}
  <TurnDetail
    {run}
    turn={turns[at]}
    {agent}
    ontrace={(request) => ([view.traced, view.tab] = [request, 'trace'])}
  />
{/if}

<style>
  .number {
    flex: none;
    min-width: 1.45rem;
    margin-right: 0.15rem;
    padding-inline: 0.25rem;
    border-radius: 1rem;
    background: var(--sunken);
    color: var(--muted);
    font-size: 0.74rem;
    line-height: 1.45rem;
    text-align: center;
  }
  .harm,
  .setback {
    background: var(--warn);
    color: var(--page);
    font-weight: 600;
  }
  .harm {
    background: var(--bad);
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
  .then {
    gap: 0.75rem;
    overflow: hidden;
    font-size: 0.78rem;
  }
  .fixed {
    flex: none;
    max-width: 55%;
  }
  .id {
    max-width: 4rem;
    font-size: 0.74rem;
  }
</style>
