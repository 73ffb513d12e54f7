<script lang="ts">
  import Await from '../common/Await.svelte';
  import Hints from '../lesson/Hints.svelte';
  import Markup from '../lesson/Markup.svelte';

  /** The Markdown that a scenario carries. Most carry none, and are spared the download. */
  let { lesson = '', hints = [] }: { lesson?: string; hints?: string[] } = $props();

  const isWanted = $derived(!!lesson || hints.length > 0);
</script>

{#if isWanted}
  <Await promise={import('../../course/markdown.ts')}>
    {#snippet children({ renderBlock })}
      <div class="prose"><Markup html={renderBlock(lesson)} /></div>
      <Hints hints={hints.map(renderBlock)} />
    {/snippet}
  </Await>
{/if}
