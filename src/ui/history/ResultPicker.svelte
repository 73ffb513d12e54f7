<script lang="ts">
  import { cut } from '../../core/text.ts';
  import { isWhole, type Result } from '../../course/results.ts';
  import Notice from '../common/Notice.svelte';
  import type { KeptResults } from './kept-results.svelte.ts';
  import { when } from './when.ts';

  let { kept, name }: { kept: KeptResults; name: string } = $props();

  const results = $derived(kept.of(name));
  const shown = $derived(kept.shown(name));
  const latest = $derived(results[0]);

  const labelOf = (result: Result): string =>
    `${when(result.startedAt)} · ${cut(result.model ?? 'scripted', 40)}${isWhole(result) ? '' : ` · stopped at ${result.done}/${result.total}`}`;
</script>

{#if kept.refusal?.name === name}
  <Notice tone="bad">Nothing more was sent. {kept.refusal.why}</Notice>
{/if}
{#if shown && !kept.underWay}
  {#if latest && latest !== shown && !isWhole(latest)}
    <Notice>The last attempt did not finish, so an earlier result is shown. Both are kept.</Notice>
  {/if}
  {#if kept.isUnsaved(shown)}
    <Notice tone="warn">
      This browser would not save this result. Download it before you close the page.
    </Notice>
  {/if}
  {#if results.length > 1}
    <label class="field">
      Saved results
      <select
        value={shown.id}
        onchange={({ currentTarget }) => kept.pick(name, currentTarget.value)}
      >
        {#each results as result (result.id)}
          <option value={result.id}>{labelOf(result)}</option>
        {/each}
      </select>
    </label>
  {/if}
{/if}

<style>
  label {
    max-width: 28rem;
  }
</style>
