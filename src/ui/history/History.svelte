<script lang="ts">
  import type { Files } from '../../core/files.ts';
  import Await from '../common/Await.svelte';
  import { saved } from '../shell/saved.svelte.ts';

  interface Props {
    key: string;
    /** What the files are when untouched. */
    start: Files;
    /** Turns saved files into the texts to compare. By default they are laid over `start`. */
    texts?(files: Files): Files;
  }
  let { key, start, texts = (files) => ({ ...start, ...files }) }: Props = $props();

  const work = $derived(saved.get(key));
  const versions = $derived(work?.shelved ?? []);
  const last = $derived(saved.progress.lastReplacement(key));
  // Nobody asked for what an import or another tab did, so it is offered until the next edit.
  const offered = $derived(
    versions.find(({ replaced, keptAt = Infinity }) => !replaced && keptAt >= work!.updatedAt),
  );
  let listing = $state(false);

  // A button that replaces work often goes with it, and would leave the keyboard nowhere.
  let row: HTMLElement;
  let isMounted = false;
  $effect(() => {
    void [last, listing];
    if (isMounted && document.activeElement === document.body)
      (row.querySelector('button') ?? row.closest<HTMLElement>('[tabindex]'))?.focus();
    isMounted = true;
  });

  const act = (): void =>
    saved.change((progress) => (last ? progress.undo(key) : progress.restore(key, offered!)));
</script>

<div
  bind:this={row}
  class={['history row', { told: last ?? offered }]}
  hidden={!last && versions.length === 0}
>
  <p role="status">
    {last?.why ?? (offered && (offered.why ?? 'An import kept another version of this work.'))}
  </p>
  <!-- One button through all its names, so that pressing it keeps the focus. -->
  {#if last || (offered && !listing)}
    <button class="small" onclick={act}>
      {last ? (last.kind === 'undo' ? 'Redo' : 'Undo') : 'Swap versions'}
    </button>
  {/if}
  {#if versions.length > 0}
    <button class="quiet small" aria-haspopup="dialog" onclick={() => (listing = true)}>
      Other versions of this work: {versions.length}
    </button>
  {/if}
</div>
{#if listing}
  <Await promise={import('./Versions.svelte')}>
    {#snippet children(list)}<list.default
        {key}
        {texts}
        onclose={() => (listing = false)}
      />{/snippet}
  </Await>
{/if}

<style>
  .history {
    flex: none;
    justify-content: end;
    gap: 0.2rem 0.5rem;
    padding: 0.25rem 0.5rem 0.25rem 1rem;
    border-top: 1px solid var(--line);
    font-size: 0.9rem;
  }
  .told {
    background: var(--accent-soft);
  }
  p {
    flex: 1 1 0;
    overflow-wrap: anywhere;
  }
  .told p {
    flex-basis: 12rem;
  }
</style>
