<svelte:options css="injected" />

<script lang="ts">
  import type { Files } from '../../core/files.ts';
  import { cut } from '../../core/text.ts';
  import { MOST_VERSIONS } from '../../course/history.ts';
  import type { WorkVersion } from '../../course/work.ts';
  import Dialog from '../common/Dialog.svelte';
  import Diff from '../editor/Diff.svelte';
  import { saved } from '../shell/saved.svelte.ts';
  import { when } from './when.ts';

  let { key, texts, onclose }: { key: string; texts(files: Files): Files; onclose(): void } =
    $props();

  const versions = $derived(saved.get(key)?.shelved ?? []);
  let index = $state(0);
  const chosen = $derived(versions[index] ?? versions.at(-1));
  const now = $derived(texts(saved.get(key)?.files ?? {}));
  const then = $derived(chosen ? texts(chosen.files) : now);
  const differing = $derived(
    Object.keys({ ...now, ...then }).filter((name) => (now[name] ?? '') !== (then[name] ?? '')),
  );

  const causeOf = ({ why, replaced }: WorkVersion): string =>
    cut(why ?? (replaced ? 'It was replaced.' : 'An import kept it.'), 160);

  function restore(version: WorkVersion): void {
    saved.change((progress) => progress.restore(key, version));
    onclose();
  }

  function discard(version: WorkVersion): void {
    if (!confirm('Discard this version for good?')) return;
    saved.change((progress) => progress.discard(key, version));
    if (versions.length === 0) onclose();
  }
</script>

<Dialog title="Other versions" wide {onclose}>
  {#if chosen}
    <div class="columns">
      <div class="list" role="radiogroup" aria-label="Versions">
        {#each versions as version, at (at)}
          <label class={{ chosen: version === chosen }}>
            <input
              type="radio"
              name="version"
              checked={version === chosen}
              onchange={() => (index = at)}
            />
            <span>
              <strong>{when(version.updatedAt)}</strong>
              <span class="note cause">Then: {causeOf(version)}</span>
            </span>
          </label>
        {/each}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="changes stack tight" role="region" aria-label="Differences" tabindex="0">
        {#each differing as name (name)}
          <h3 class="mono">{name}</h3>
          <Diff before={now[name] ?? ''} after={then[name] ?? ''} />
        {:else}
          <p class="muted">It is the same as what you have now.</p>
        {/each}
      </div>
    </div>
    <p class="note">
      Lines with − are what you have now, and lines with + are this version’s. A swap keeps both. Up
      to {MOST_VERSIONS} versions are kept.
    </p>
    <div class="row">
      <button class="primary" onclick={() => restore(chosen)}>Swap versions</button>
      <button class="quiet" onclick={() => discard(chosen)}>Discard</button>
    </div>
  {:else}
    <p class="muted">There are no other versions.</p>
  {/if}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 17rem minmax(0, 1fr);
    gap: 0.75rem 1rem;
    height: min(26rem, 55dvh);
  }
  .list,
  .changes {
    overflow: auto;
    scrollbar-width: thin;
  }
  .changes > :global(*) {
    flex: none;
  }
  label {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius);
    font-size: 0.88rem;
    cursor: pointer;
  }
  .chosen {
    background: var(--accent-soft);
  }
  .cause {
    display: block;
  }
  .cause,
  h3 {
    overflow-wrap: anywhere;
  }
  @media (max-width: 700px) {
    .columns {
      grid-template: fit-content(40%) minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
