<svelte:options css="injected" />

<script lang="ts">
  import type { Policy } from '../../disk/policy.ts';
  import type { Hop } from '../../disk/walk.ts';
  import { hopInWords } from './trace-words.ts';
  import TraceChart from './TraceChart.svelte';

  interface Props {
    hops: Hop[];
    policy: Policy;
    tone: 'good' | 'bad' | 'muted';
    label: string;
  }
  let { hops, policy, tone, label }: Props = $props();

  const MOST_DRAWN = 14;
  const MOST_TOLD = 200;
  const drawn = $derived(
    hops.length > MOST_DRAWN
      ? [...hops.slice(0, MOST_DRAWN / 2), ...hops.slice(-MOST_DRAWN / 2)]
      : hops,
  );
</script>

{#if hops.length > 0}
  <TraceChart hops={drawn} {policy} {tone} />
  <details>
    <summary class="note">
      {label} in words{drawn.length < hops.length
        ? `, with the ${hops.length - drawn.length} moves that are not drawn`
        : ''}
    </summary>
    <ol aria-label={label}>
      {#each hops.slice(0, MOST_TOLD) as hop, index (index)}<li class="plain-text">
          {hopInWords(hop, policy)}
        </li>{/each}
    </ol>
  </details>
{/if}

<style>
  ol {
    margin: 0;
    padding-left: 1.6rem;
  }
</style>
