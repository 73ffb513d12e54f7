<svelte:options css="injected" />

<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { messageOf } from '../../core/errors.ts';
  import { cut } from '../../core/text.ts';
  import { editableIn, freshStepId } from '../../course/open-step.ts';
  import type { Scenario, StepScenario } from '../../scenario/scenario.ts';
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import type { Draft } from '../play/draft.svelte.ts';
  import ExerciseForm from '../play/forms/ExerciseForm.svelte';
  import Text from '../play/forms/Text.svelte';
  import StartAssignment from './StartAssignment.svelte';

  interface Props {
    draft: Draft;
    /** It stands at the top of the pane, even before there is an assignment. */
    leads: boolean;
    /** Puts another scenario in the whole draft's place. */
    onload(scenario: Scenario, by: string): void;
    /** Another step is about to be opened. */
    onturn(): void;
  }
  let { draft, leads, onload, onturn }: Props = $props();

  const MOST_STEPS = 50;
  const { whole, openStep } = $derived(draft);
  const { place } = $derived(openStep);
  const steps = $derived(whole.steps ?? []);
  let choosing = $state(false);

  function arrange(next: StepScenario[], index: number, removal?: string): void {
    // A row that is moved loses the focus.
    const pressed = document.activeElement as HTMLElement;
    onturn();
    draft
      .rearrange({ ...(place?.outer ?? { version: 1 }), steps: next }, index, removal)
      .then(tick)
      .then(() => pressed.focus({ preventScroll: true }))
      .catch((error: unknown) => (draft.refusal = messageOf(error)));
  }

  const add = (step: StepScenario): void =>
    arrange([...steps, { ...step, id: freshStepId() }], steps.length);

  function begin(): void {
    const { version: _, ...step } = whole;
    add({ expect: { stopReason: 'finished' }, ...step, editable: editableIn(openStep) });
  }

  /** It has the same world and starter, and none of the words, checks or answer. */
  function addAlike(): void {
    const {
      title,
      brief,
      lesson,
      hints,
      lends,
      modelAnswer,
      expect,
      code = {},
      ...world
    } = steps[place!.index]!;
    const { [expect?.tests ?? '']: _, ...starter } = code;
    add({ ...world, code: starter, expect: { stopReason: 'finished' } });
  }

  function move(from: number, to: number): void {
    if (!steps[to]) return;
    arrange(steps.toSpliced(from, 1).toSpliced(to, 0, steps[from]!), to);
  }

  function remove(index: number): void {
    arrange(steps.toSpliced(index, 1), Math.max(0, index - 1), `Removed step ${index + 1}.`);
  }

  const setOuter = (changes: Partial<Scenario>): void =>
    draft.changeOpenStep({ place: { ...place!, outer: { ...place!.outer, ...changes } } });

  /** The button that led here is gone, and may have been at the foot of the pane. */
  function arrive(heading: HTMLElement): void {
    heading.closest('section')?.scrollTo(0, 0);
    if (untrack(() => draft.loads) > 0 && document.activeElement === document.body) heading.focus();
  }

  function putAway(): void {
    const { title } = place!.outer;
    const name = title ? `“${cut(title, 80)}”` : 'The assignment';
    onload({ version: 1 }, `${name} is put away, under Other versions.`);
  }

  async function loadExample(): Promise<void> {
    try {
      const { EXAMPLE } = await import('./example.ts');
      onload(EXAMPLE, 'The example assignment.');
    } catch {
      draft.refusal = 'The example could not be loaded. You may be offline.';
    }
  }
</script>

{#if !place}
  <StartAssignment
    {leads}
    onexample={loadExample}
    onbuiltin={() => (choosing = true)}
    onbegin={begin}
  />
{:else}
  <h1 tabindex="-1" {@attach arrive}>
    {place.outer.title || 'An assignment'}
  </h1>
  <fieldset class="stack" disabled={!!draft.jsonProblem}>
    <Text
      label="The assignment’s name"
      titled
      value={place.outer.title ?? ''}
      onchange={(title) => setOuter({ title: title || undefined })}
    />
    <p class="note">Students’ work is saved under this name. A new name starts them afresh.</p>
    <Text
      label="Introduction"
      titled
      lines
      placeholder="Shown above the first step"
      value={place.outer.brief ?? ''}
      onchange={(brief) => setOuter({ brief: brief || undefined })}
    />
    <ol class="bare-list" aria-label="Steps">
      {#each steps as { id, title }, index (id)}
        {const name = $derived(`step ${index + 1}`)}
        <li class={['row single', { open: index === place.index }]}>
          <button
            class="quiet grow title"
            aria-current={index === place.index ? 'step' : undefined}
            onclick={() => arrange(steps, index)}
          >
            <span class="clip">{index + 1}. {title || 'No title yet'}</span>
          </button>
          <button
            class="quiet small up"
            aria-label="Move {name} up"
            aria-disabled={index === 0}
            onclick={() => move(index, index - 1)}
          >
            <Icon name="down" />
          </button>
          <button
            class="quiet small"
            aria-label="Move {name} down"
            aria-disabled={index === steps.length - 1}
            onclick={() => move(index, index + 1)}
          >
            <Icon name="down" />
          </button>
          <button
            class="quiet small"
            aria-label="Remove {name}"
            disabled={steps.length === 1}
            onclick={() => remove(index)}
          >
            <Icon name="cross" />
          </button>
        </li>
      {/each}
    </ol>
    <div class="row">
      <button class="small" disabled={steps.length >= MOST_STEPS} onclick={addAlike}>
        <Icon name="plus" />Add a step
      </button>
      <button class="small" disabled={steps.length >= MOST_STEPS} onclick={() => (choosing = true)}>
        Add a built-in step
      </button>
      <a class="button small" href="#/class">Mark the class</a>
      <button class="quiet small" onclick={putAway}>Put it away</button>
    </div>
    <h2 class="step">Step {place.index + 1}</h2>
    {#key steps[place.index]!.id}<ExerciseForm {draft} />{/key}
    <h2 class="step">Its scenario</h2>
  </fieldset>
{/if}
{#if choosing}
  <Await promise={import('./ChooseBuiltIn.svelte')}>
    {#snippet children(dialog)}
      <dialog.default
        onclose={() => (choosing = false)}
        onchoose={(step) =>
          place
            ? add(step)
            : onload({ version: 1, steps: [{ ...step, id: freshStepId() }] }, 'A new assignment.')}
      />
    {/snippet}
  </Await>
{/if}

<style>
  li {
    gap: 0;
    border-radius: var(--radius);
  }
  .open {
    background: var(--accent-soft);
  }
  li .title {
    justify-content: start;
    padding-inline: 0.5rem;
    color: var(--text);
  }
  .up :global(svg) {
    rotate: 180deg;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .step {
    margin-top: 0.4rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
</style>
