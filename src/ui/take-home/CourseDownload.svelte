<script lang="ts">
  import type { Files } from '../../core/files.ts';
  import type { LearnerCode } from '../../course/learner-code.ts';
  import { passingCode } from '../../course/passing-code.ts';
  import { setupFor, type Agent } from '../../scenario/agent.ts';
  import Notice from '../common/Notice.svelte';
  import StepLink from '../lesson/StepLink.svelte';
  import TakeHomeDialog from './TakeHomeDialog.svelte';

  interface Props {
    agent: Agent;
    code: LearnerCode;
    extraFiles?: Files;
    onclose(): void;
  }
  let { agent, code, extraFiles, onclose }: Props = $props();

  const { course } = $derived(code);
  const { own, files, leftBehind } = $derived(passingCode(code));
  const unfinished = $derived(own.filter((file) => file.unfinished));
  /** Files that the learner's last answer is not the finished form of, such as a rule that a later step defeats. */
  const outgrown = $derived(
    own.filter(
      ({ name, from, unfinished }) => !unfinished && from.solution[name] !== agent.files[name],
    ),
  );
  let swapped = $state<string[]>([]);
  const taken = $derived(own.filter(({ name }) => !swapped.includes(name)));
  const setup = $derived(
    setupFor(agent, { code: Object.fromEntries(taken.map(({ name }) => [name, files[name]!])) }),
  );
</script>

<TakeHomeDialog {agent} {setup} {extraFiles} {onclose}>
  <p class="note">
    {taken.length > 0
      ? `Your latest passing files: ${taken.map(({ name }) => name).join(', ')}. The rest are the course’s finished ones.`
      : own.length > 0
        ? 'These are the course’s finished files.'
        : 'You have not passed a code step of this course yet, so these are its finished files.'}
  </p>
  {#if unfinished.length > 0}
    <Notice tone="warn">
      Steps that you have not passed go on to change {unfinished
        .map(({ name }) => name)
        .join(', ')}. Until you pass them, the project may not work.
    </Notice>
  {/if}
  {#if leftBehind.length > 0}
    <Notice tone="warn">
      Some of your work is not in it:
      <ul>
        {#each leftBehind as { name, step, why } (name + step.id + why)}
          <li>
            {#if why === 'edited'}
              {const from = $derived(own.find((file) => file.name === name)?.from)}
              Your latest edits to <code>{name}</code> in <StepLink {course} {step} />.
              {#if from && course.steps.indexOf(from) > course.steps.indexOf(step)}
                Pass its Check, then bring them in at <StepLink {course} step={from} />, and Check
                again.
              {:else}
                They go in once they pass its Check.
              {/if}
            {:else}
              A change that you made to <code>{name}</code> in an earlier step. Bring it in at
              <StepLink {course} {step} />, and Check again.
            {/if}
          </li>
        {/each}
      </ul>
    </Notice>
  {/if}
  {#snippet remedies(isUnsafe)}
    {#each [...unfinished, ...(isUnsafe || swapped.length > 0 ? outgrown : [])] as { name } (name)}
      <label class="choice">
        <input type="checkbox" value={name} bind:group={swapped} />
        <span>Take the course’s finished <code>{name}</code> in place of mine</span>
      </label>
    {/each}
  {/snippet}
</TakeHomeDialog>

<style>
  ul {
    margin: 0.2rem 0 0;
    padding-left: 1.2rem;
  }
</style>
