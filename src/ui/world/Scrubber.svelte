<script lang="ts">
  import Icon from '../common/Icon.svelte';

  let { at, last, onmove }: { at: number; last: number; onmove(to: number): void } = $props();

  const PLAY_MS = 900;
  let playing = $state(false);

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => {
      onmove(Math.min(last, at + 1));
      playing = at < last;
    }, PLAY_MS);
    return () => clearInterval(timer);
  });

  function togglePlay(): void {
    if (!playing && at >= last) onmove(0);
    playing = !playing;
  }
</script>

<button class="quiet small" aria-label="Step back" onclick={() => onmove(Math.max(0, at - 1))}>
  <Icon name="left" />
</button>
<button class="quiet small" aria-label={playing ? 'Pause' : 'Play'} onclick={togglePlay}>
  <Icon name={playing ? 'pause' : 'play'} />
</button>
<button
  class="quiet small"
  aria-label="Step forward"
  onclick={() => onmove(Math.min(last, at + 1))}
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
  oninput={({ currentTarget }) => onmove(currentTarget.valueAsNumber)}
/>
<span class="note" style:min-width="{2 * String(last).length + 3}ch">{at} / {last}</span>

<style>
  span {
    margin-right: 0.5rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  @media (pointer: coarse) {
    button {
      width: 2.4rem;
    }
  }
</style>
