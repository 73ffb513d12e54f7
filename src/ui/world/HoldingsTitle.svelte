<script lang="ts">
  import { PLATFORM_NAMES } from '../../disk/platform.ts';
  import { changeOf } from './disk-rows.ts';
  import type { WorldView } from './world-view.svelte.ts';

  let { view }: { view: WorldView } = $props();

  const { run, start, now, hasDisk, diskAt, leaks } = $derived(view);
  const changes = $derived(
    [...new Set(run?.transcript.changes.map(({ path }) => path))]
      .filter((path) => start.has(path) || now.has(path))
      .map((path) => changeOf(start.get(path), now.get(path))),
  );
</script>

<span class="eyebrow">
  {hasDisk ? (view.setup.notes ? 'Notes and disk' : 'Disk') : 'Notes'}
  {diskAt === null ? '' : `at step ${diskAt}`}
</span>
{#if hasDisk && view.setup.platform}<span class="tag">
    {PLATFORM_NAMES[view.setup.platform]}
  </span>{/if}
{#each ['new', 'changed', 'deleted'] as kind (kind)}
  {const count = $derived(changes.filter((change) => change === kind).length)}
  {#if count > 0}<span class="tag">{count} {kind}</span>{/if}
{/each}
{#if leaks.length > 0}<span class="tag bad">{leaks.length} leaked</span>{/if}
