<svelte:options css="injected" />

<script lang="ts">
  import { PARTS } from './calls.ts';
  import Curve from './Curve.svelte';
  import type { OpenCall, Side } from './experiment.ts';

  let { sides, open }: { sides: Side[]; open: OpenCall } = $props();

  const all = $derived(sides.flatMap(({ calls }) => calls));
</script>

<div class="curves stack tight">
  <ul class="legend row bare-list note" aria-label="The bands, from bottom to top">
    {#each PARTS as { key, label } (key)}
      <li><span class="swatch" style:background="var(--{key})"></span>{label}</li>
    {/each}
    <li><span class="dashes"></span>User message</li>
  </ul>
  <div class="pair">
    {#each sides as side (side.label)}
      <Curve {side} {all} {open} />
    {/each}
  </div>
  <p class="note">
    The bands follow the key’s order, from the bottom up. Choose a point to open its call. With a
    keyboard, move along a curve with the arrow keys, and press Enter.
  </p>
</div>

<style>
  .curves {
    --system: light-dark(#868c99, #737b8b);
    --history: light-dark(#5f7fdb, #6685e0);
    --toolResults: light-dark(#cf7a1f, #c9853a);
  }
  .legend {
    gap: 0.1rem 0.9rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  .swatch {
    width: 0.75rem;
    height: 0.75rem;
    border-radius: 2px;
    forced-color-adjust: none;
  }
  .dashes {
    height: 0.9rem;
    border-left: 1px dashed var(--text);
  }
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem 1rem;
  }
  @container (min-width: 30rem) {
    .pair {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
