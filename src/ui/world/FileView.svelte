<script lang="ts">
  import type { DiskEntry } from '../../disk/entries.ts';
  import Await from '../common/Await.svelte';
  import LongText from '../common/LongText.svelte';
  import type { DiskRow } from './disk-rows.ts';
  import { isBinary, textOf } from './file-text.ts';

  /** `before` is what the path held when the run began. */
  let { row, before }: { row: DiskRow; before?: DiskEntry } = $props();

  const { path, entry, change } = $derived(row);
  const asBytes = $derived(isBinary(entry) || isBinary(before));
</script>

<p class="note mono plain-text">{path}</p>
{#if asBytes}<p class="note">Not UTF-8 text, so it is shown byte by byte.</p>{/if}
{#if typeof entry === 'object' && !isBinary(entry)}
  <LongText text={'symlink' in entry ? `A link to ${entry.symlink}` : 'A folder'} />
{:else if change}
  <Await promise={import('../editor/Diff.svelte')}>
    {#snippet children(diff)}
      <diff.default
        before={textOf(before, asBytes)}
        after={change === 'deleted' ? '' : textOf(entry, asBytes)}
      />
    {/snippet}
  </Await>
{:else}
  <LongText text={textOf(entry, asBytes)} />
{/if}
