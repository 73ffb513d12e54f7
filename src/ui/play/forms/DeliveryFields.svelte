<svelte:options css="injected" />

<script lang="ts">
  import type { Delivery } from '../../../models/model.ts';
  import { A_WEEK_MS } from '../../../scenario/scenario.ts';
  import { duration } from '../../world/timed/duration.ts';
  import Count from './Count.svelte';
  import Tick from './Tick.svelte';

  interface Props {
    delivery: Delivery;
    /** An error has no text to cut. */
    isError: boolean;
    /** What it belongs to, for a screen reader: "reply 2". */
    of?: string;
    onchange(changes: Delivery): void;
  }
  let { delivery, isError, of, onchange }: Props = $props();

  const { delayMs, cutOff } = $derived(delivery);
</script>

<!-- A browser can say what is wrong with a field only if that is in view. -->
<details oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
  <summary class="note">
    Comes {delayMs ? `after ${duration(delayMs)}` : 'at once'}{cutOff ? ', cut off' : ''}
    {#if of}<span class="screen-reader">, {of}</span>{/if}
  </summary>
  <div class="stack tight">
    <Count
      label="Delay (ms)"
      {of}
      max={A_WEEK_MS}
      step="any"
      placeholder="0"
      value={delayMs}
      onchange={(delayMs) => onchange({ delayMs })}
    />
    {#if !isError || cutOff}
      <Tick
        label="Cut off at the token limit"
        {of}
        checked={!!cutOff}
        onchange={(cutOff) => onchange({ cutOff: cutOff || undefined })}
      />
    {/if}
  </div>
</details>

<style>
  summary {
    position: relative;
  }
</style>
