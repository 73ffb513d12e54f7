<script lang="ts">
  import { canonical } from '../../../core/canonical.ts';
  import { setupFor, toScenario } from '../../../scenario/agent.ts';
  import type { Scenario } from '../../../scenario/scenario.ts';
  import Notice from '../../common/Notice.svelte';
  import { saved } from '../../shell/saved.svelte.ts';
  import type { Draft } from '../draft.svelte.ts';

  let {
    draft,
    onload,
  }: { draft: Draft; onload(scenario: Scenario, by: string, foreign: boolean): void } = $props();

  const carried = $derived(Object.keys(draft.scenario.code ?? {}));
  const original = $derived(draft.origin?.scenario);
  const edited = $derived(
    original &&
      canonical(toScenario(setupFor(draft.agent, original), draft.agent)) !==
        canonical(draft.scenario),
  );
</script>

{#if original && edited}
  <Notice>
    You have changed this link’s scenario. {saved.isSaving
      ? 'Your version is saved in this browser.'
      : ''}
    {#snippet actions()}<button
        class="small"
        onclick={() => onload(original, 'This is the link as it was sent.', true)}
      >
        Back to the original
      </button>{/snippet}
  </Notice>
{:else if draft.foreign && carried.length > 0}
  <Notice tone="warn">
    This scenario carries its own code: {carried.join(', ')}. It runs only when you ask, and reaches
    nothing but its own disk.
  </Notice>
{/if}
