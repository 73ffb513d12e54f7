<script lang="ts">
  import type { Snippet } from 'svelte';
  import Markup from './Markup.svelte';

  /** `children` go beside the button. */
  let { hints, children }: { hints: string[]; children?: Snippet } = $props();

  let shown = $state(0);
</script>

<div class="stack" aria-live="polite">
  {#each hints.slice(0, shown) as html, index (index)}
    <div class="hint">
      <h2 class="eyebrow">Hint {index + 1} of {hints.length}</h2>
      <div class="prose"><Markup {html} /></div>
    </div>
  {/each}
</div>
<div class="row">
  {#if hints.length > 0}
    <button
      class="small"
      aria-disabled={shown >= hints.length}
      onclick={() => (shown = Math.min(shown + 1, hints.length))}
    >
      {shown === 0 ? 'Show a hint' : shown < hints.length ? 'Show another hint' : 'No more hints'}
    </button>
  {/if}
  {@render children?.()}
</div>

<style>
  .hint {
    padding-left: 0.8rem;
    border-left: 3px solid var(--accent);
  }
  .hint .prose {
    font-size: 1rem;
  }
  [aria-disabled='true'] {
    color: var(--muted);
    cursor: default;
  }
</style>
