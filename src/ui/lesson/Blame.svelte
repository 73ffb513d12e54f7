<script lang="ts">
  import Notice from '../common/Notice.svelte';
  import type { StepWork } from './step-work.svelte.ts';
  import StepLink from './StepLink.svelte';

  let { work, files }: { work: StepWork; files: string[] } = $props();

  const { course, step, inherited, giver } = $derived(work);
  const isOpenHere = $derived(step.edit.includes(files[0]!));
</script>

<Notice banner tone="warn">
  This failure comes from your earlier code:
  {#each files as name, index (name)}
    {index > 0 ? ', ' : ''}<code>{name}</code> from
    <StepLink {course} step={inherited.get(name)!.from} />{/each}.
  {isOpenHere
    ? 'It failed in the same way before you changed it. You can mend it here.'
    : `With the ${giver}’s version, that check passes.`}
  {#snippet actions()}
    {#if !isOpenHere}
      <button class="small" onclick={() => files.forEach((name) => work.useCourses(name))}>
        Use the {giver}’s for this step
      </button>
    {/if}
  {/snippet}
</Notice>
