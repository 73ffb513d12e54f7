<script lang="ts">
  import { cut } from '../../core/text.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import Icon from '../common/Icon.svelte';
  import VirtualList from '../common/VirtualList.svelte';
  import { outcomeOf } from './outcome.ts';
  import { headline, type Turn } from './turns.ts';

  let {
    agent,
    turns,
    at = $bindable(),
    onopen,
  }: { agent: Agent; turns: Turn[]; at: number; onopen(): void } = $props();

  const PLAY_MS = 700;
  const last = $derived(turns.length - 1);
  let playing = $state(false);

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => (playing = at < last && ++at < last), PLAY_MS);
    return () => clearInterval(timer);
  });

  function togglePlay(): void {
    if (!playing && at >= last) at = 0;
    playing = !playing;
  }
</script>

<div class="controls row single">
  <button class="quiet small" aria-label="Step back" onclick={() => (at = Math.max(0, at - 1))}>
    <Icon name="left" />
  </button>
  <button class="quiet small" aria-label={playing ? 'Pause' : 'Play'} onclick={togglePlay}>
    <Icon name={playing ? 'pause' : 'play'} />
  </button>
  <button
    class="quiet small"
    aria-label="Step forward"
    onclick={() => (at = Math.min(last, at + 1))}
  >
    <Icon name="right" />
  </button>
  <input
    class="grow"
    type="range"
    aria-label="Step"
    min="0"
    max={last}
    value={at}
    oninput={({ currentTarget }) => (at = currentTarget.valueAsNumber)}
  />
  <span class="note count">{at} / {last}</span>
</div>

<VirtualList
  label="Timeline"
  items={turns}
  selected={at}
  maxRows={8}
  onselect={(index) => (at = index)}
  onactivate={onopen}
>
  {#snippet row(turn)}
    {const { number, call } = $derived(turn)}
    {const [action, subject] = $derived(
      call?.reply === undefined ? [call ? 'no reply' : 'start', ''] : headline(call.reply, agent),
    )}
    {const outcome = $derived(outcomeOf(turn, agent))}
    <span class="number muted">{number}</span>
    <span class="mono clip grow">
      {cut(action, 60)} <span class="muted">{cut(subject, 120).replace(/\s+/g, ' ')}</span>
    </span>
    {#if typeof call?.reply === 'object' && 'id' in call.reply}<span class="note clip id">
        {call.reply.id}
      </span>{/if}
    {#if outcome}<span class="outcome {outcome}">{outcome}</span>{/if}
  {/snippet}
</VirtualList>

<style>
  .controls {
    gap: 0.1rem;
    margin-left: -0.4rem;
  }
  .count {
    margin-left: 0.5rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .number {
    min-width: 1.1rem;
    font-size: 0.78rem;
    text-align: right;
  }
  .outcome {
    padding: 0 0.45rem;
    border-radius: 1rem;
    background: var(--warn-soft);
    color: var(--warn);
    font-size: 0.74rem;
  }
  .escaped,
  .crashed {
    background: var(--bad-soft);
    color: var(--bad);
  }
  .id {
    max-width: 4rem;
    font-size: 0.74rem;
  }
</style>
