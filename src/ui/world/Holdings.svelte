<!-- What the agent can reach: its notes and its disk. The heading stays in view when they are not. -->
<script lang="ts">
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import { changeOf } from './disk-rows.ts';
  import DiskTree from './DiskTree.svelte';
  import type { WorldView } from './world-view.svelte.ts';

  let { view, onreveal }: { view: WorldView; onreveal(selector: string): void } = $props();

  const { run, start, now, hasDisk, diskAt } = $derived(view);
  const { notes, readable = [] } = $derived(view.setup);
  const leaks = $derived(diskAt === null ? (run?.transcript.leaks ?? []) : []);
  const changes = $derived(
    [...new Set(run?.transcript.changes.map(({ path }) => path))]
      .filter((path) => start.has(path) || now.has(path))
      .map((path) => changeOf(start.get(path), now.get(path))),
  );
</script>

<div class="heading row single">
  <h2 class="grow">
    <button class="quiet" onclick={() => onreveal('.holdings')}>
      <span class="eyebrow">
        {hasDisk ? (notes ? 'Notes and disk' : 'Disk') : 'Notes'}{hasDisk && diskAt !== null
          ? ` at step ${diskAt}`
          : ''}
      </span>
      {#each ['new', 'changed', 'deleted'] as kind (kind)}
        {const count = $derived(changes.filter((change) => change === kind).length)}
        {#if count > 0}<span class="tag">{count} {kind}</span>{/if}
      {/each}
      {#if leaks.length > 0}<span class="tag bad">{leaks.length} leaked</span>{/if}
      <span class="down"><Icon name="down" /></span>
    </button>
  </h2>
  {#if hasDisk && diskAt !== null}
    <button class="quiet small" onclick={() => view.moveTo(view.turns.length - 1)}>
      To the end
    </button>
  {/if}
</div>
<div class="holdings stack tight">
  {#if notes}
    <Await promise={import('./NoteList.svelte')}>
      {#snippet children(list)}<list.default {notes} {readable} {leaks} />{/snippet}
    </Await>
  {/if}
  {#if hasDisk}
    <DiskTree
      {start}
      {now}
      policy={view.policy}
      secrets={view.secrets}
      leaked={diskAt === null ? view.leaked : []}
      only={view.involved}
      onopen={() => onreveal('.opened')}
    />
  {/if}
</div>

<style>
  .heading {
    position: sticky;
    bottom: 0;
    margin: 0.75rem -1rem 0;
    padding-right: 0.5rem;
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  h2 button {
    justify-content: start;
    width: 100%;
    padding-inline: 1rem 0;
    overflow: hidden;
    border: 0;
    outline-offset: -2px;
  }
  .down {
    margin: 0 0.5rem 0 auto;
  }
  .holdings {
    padding-bottom: 0.75rem;
  }
  @container world (width > 41rem) {
    .heading {
      margin: 0.3rem 0 0;
      padding: 0;
      border: 0;
    }
    .down {
      display: none;
    }
    h2 button {
      flex-wrap: wrap;
      padding: 0;
    }
  }
</style>
