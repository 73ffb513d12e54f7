<script lang="ts">
  import { counted } from '../../core/text.ts';
  import type { StepWork } from './step-work.svelte.ts';
  import Whose from './Whose.svelte';

  /** Every file from an earlier step, whether or not this one has a tab for it. */
  let { work }: { work: StepWork } = $props();

  const own = $derived([...work.inherited.values()].filter(({ use }) => use === 'carried').length);
</script>

{#if work.inherited.size > 0}
  <details class="note">
    <summary>
      Your agent so far: {own ? `${counted(own, 'file')} of your own` : `the ${work.giver}’s files`}
    </summary>
    <p>Run, Check and tables use each file as it last passed.</p>
    <ul class="bare-list">
      {#each work.inherited.keys() as name (name)}
        <li class="row"><code>{name}</code><Whose {work} {name} /></li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  p {
    margin-block: 0.4rem;
  }
  li {
    justify-content: space-between;
    gap: 0 0.4rem;
    padding-block: 0.3rem;
    border-top: 1px solid var(--line);
  }
  code {
    flex-basis: 100%;
    color: var(--text);
  }
</style>
