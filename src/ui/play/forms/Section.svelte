<svelte:options css="injected" />

<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, summary, children }: { title: string; summary: string; children: Snippet } =
    $props();

  let open = $state(false);
</script>

<details bind:open>
  <summary><strong>{title}</strong> <span class="note">{summary}</span></summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding: 0.55rem 0;
  }
  strong {
    margin-right: 0.3rem;
    font-weight: 600;
  }
  div {
    padding-bottom: 1rem;
  }
</style>
