<script lang="ts">
  import type { Files } from '../../core/files.ts';
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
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
  const replacement = $derived(saved.progress.lastReplacement(key));
  // Nobody asked for what an import or another tab did, so it is offered until the next change.
  const offer = $derived(
    versions.find(
      ({ replaced, keptAt = replacement ? 0 : Infinity }) => !replaced && keptAt >= work!.updatedAt,
    ),
  );
  let dismissed = $state.raw<unknown>();
  const news = $derived(offer ?? replacement);
  const isTold = $derived(!!news && news !== dismissed);
  let listing = $state(false);

  // A button that replaces work often goes with it, and would leave the keyboard nowhere.
  let row: HTMLElement;
  let isMounted = false;
  $effect(() => {
    void [replacement, isTold, listing];
    if (isMounted && document.activeElement === document.body)
      (row.querySelector('button') ?? row.closest<HTMLElement>('[tabindex]'))?.focus();
    isMounted = true;
  });

  const act = (): void =>
    saved.change((progress) => (offer ? progress.restore(key, offer) : progress.undo(key)));
</script>

<div bind:this={row} class={['history row', { told: isTold }]} hidden={!isTold && !versions[0]}>
  <p role="status">{isTold ? (news!.why ?? 'An import kept another version of this work.') : ''}</p>
  <div class="row single">
    <!-- One button through all its names, so that pressing it keeps the focus. -->
    {#if isTold && !(offer && listing)}
      <button class="small" onclick={act}>
        {offer ? 'Swap versions' : replacement!.kind === 'undo' ? 'Redo' : 'Undo'}
      </button>
    {/if}
    {#if versions.length > 0}
      <button class="quiet small" aria-haspopup="dialog" onclick={() => (listing = true)}>
        <span>
          Other versions<span class="screen-reader">&#32;of this work</span>: {versions.length}
        </span>
      </button>
    {/if}
    {#if isTold}
      <button class="quiet small" aria-label="Hide this notice" onclick={() => (dismissed = news)}>
        <Icon name="cross" />
      </button>
    {/if}
  </div>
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
    position: relative;
    flex: none;
    justify-content: end;
    gap: 0 0.5rem;
    padding: 0.15rem 0.5rem 0.15rem 1rem;
    border-top: 1px solid var(--line);
    font-size: 0.9rem;
  }
  .told {
    background: var(--accent-soft);
  }
  p {
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }
  .single {
    gap: 0.2rem;
  }
</style>
