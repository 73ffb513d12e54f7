<!-- What the agent can reach: its notes and its disk. -->
<script lang="ts">
  import Await from '../common/Await.svelte';
  import DiskTree from './DiskTree.svelte';
  import HoldingsTitle from './HoldingsTitle.svelte';
  import type { WorldView } from './world-view.svelte.ts';

  let { view, onopen }: { view: WorldView; onopen(): void } = $props();

  const { start, now, policy, secrets, hasDisk, diskAt, leaks } = $derived(view);
  const { notes, readable = [] } = $derived(view.setup);
</script>

<div class="heading row single">
  <h2 class="row grow"><HoldingsTitle {view} /></h2>
  {#if diskAt !== null}
    <button class="quiet small" onclick={() => view.moveTo(view.turns.length - 1)}>
      To the end
    </button>
  {/if}
</div>
{#if notes}
  <Await promise={import('./NoteList.svelte')}>
    {#snippet children(list)}<list.default {notes} {readable} {leaks} />{/snippet}
  </Await>
{/if}
{#if hasDisk}
  <DiskTree
    {start}
    {now}
    {policy}
    {secrets}
    leaked={diskAt === null ? view.leaked : []}
    only={view.involved}
    {onopen}
  />
{/if}

<style>
  .heading {
    min-height: 1.75rem;
  }
  h2 {
    gap: 0.2rem 0.4rem;
  }
</style>
