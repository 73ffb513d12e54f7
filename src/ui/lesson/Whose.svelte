<script lang="ts">
  import { isCode } from '../../course/learner-code.ts';
  import type { StepWork } from './step-work.svelte.ts';
  import StepLink from './StepLink.svelte';

  /** Says whose code a file is, and offers the other version. */
  let { work, name }: { work: StepWork; name: string } = $props();

  const { course, step, code, giver } = $derived(work);
  const text = $derived(work.files[name]);
  const earlier = $derived(work.inherited.get(name));
  const isEditable = $derived(step.edit.includes(name));
  const isCourses = $derived(text === code.courseStart(step)[name]);
  const isCarried = $derived(!isCourses && text === earlier?.text);
  const hasUnpassedEdits = $derived(
    !!earlier && (code.workOn(earlier.from)?.files[name] ?? text) !== text,
  );
  const canSwap = $derived(
    earlier?.use === 'borrowed' || (earlier?.use === 'carried' && !isCourses),
  );
</script>

{#snippet from()}<StepLink {course} step={earlier!.from} />{/snippet}

<p class={['whose note', { yours: !isCourses && text !== step.solution[name] }]}>
  {#if course.isAnswer && isCourses}
    As it was handed in
  {:else if isEditable && !isCourses && text === step.solution[name]}
    The course’s solution
  {:else if isCarried}
    Yours, {hasUnpassedEdits ? 'as it last passed' : 'from'}
    {@render from()}
  {:else if !isCourses}
    {earlier?.use === 'lent' ? `Your edit of the ${giver}’s file, for this step only` : 'Yours'}
  {:else if earlier?.text !== undefined}
    The {giver}’s{earlier.use === 'lent' ? ', for this step only' : ''}. Yours is kept in {@render from()}
  {:else if earlier && earlier.use !== 'lent' && !code.workOn(earlier.from)?.passed}
    The {giver}’s, until you pass {@render from()}
  {:else}
    The {giver}’s{isEditable && isCode(name) ? ' starter' : ''}
  {/if}
</p>
<!-- One button through both its names, so that pressing it keeps the focus. -->
{#if canSwap}
  <button
    class="quiet small"
    onclick={() => (earlier!.use === 'borrowed' ? work.useMine(name) : work.useCourses(name))}
  >
    {earlier!.use === 'borrowed' ? 'Use my version' : `Use the ${giver}’s version`}
    <span class="screen-reader">of {name}</span>
  </button>
{/if}

<style>
  .whose {
    margin-right: 0.3rem;
    font-size: 0.82rem;
  }
  .whose::before {
    content: '';
    display: inline-block;
    width: 0.55em;
    height: 0.55em;
    margin-right: 0.5em;
    border: 1px solid currentColor;
    border-radius: 50%;
  }
  .yours::before {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
