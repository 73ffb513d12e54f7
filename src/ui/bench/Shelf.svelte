<script lang="ts">
  import { saved } from '../shell/saved.svelte.ts';

  let { key }: { key: string } = $props();

  const shelved = $derived(saved.get(key)?.shelved ?? []);
  const imported = $derived(shelved.some(({ replaced }) => !replaced));

  const when = (time: number): string =>
    new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

  function discard(index: number): void {
    if (confirm('Discard this version for good? Swap it in first if you want to see it.'))
      saved.change((progress) => progress.discardShelved(key, index));
  }
</script>

{#if shelved.length > 0}
  <details class="note" open={imported}>
    <summary>Other versions of this work: {shelved.length}</summary>
    {#each shelved as { updatedAt, replaced }, index (index)}
      <div class="row">
        <span class="grow">
          {replaced ? 'Replaced' : 'Kept by an import'}, from {when(updatedAt)}
        </span>
        <button
          class="small"
          onclick={() => saved.change((progress) => progress.unshelve(key, index))}
        >
          Swap versions
        </button>
        <button class="small quiet" onclick={() => discard(index)}> Discard </button>
      </div>
    {/each}
  </details>
{/if}

<style>
  details {
    flex: none;
    padding: 0.2rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  .row {
    padding-bottom: 0.3rem;
  }
  .grow {
    flex-basis: 19rem;
  }
</style>
