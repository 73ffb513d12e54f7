<script lang="ts">
  import { untrack } from 'svelte';
  import type { Assignment } from '../../course/assignment-course.ts';
  import { isAnswer } from '../../course/assignment.ts';
  import { isPassed } from '../../course/learner-code.ts';
  import { workKey, type Work } from '../../course/work.ts';
  import { arriving } from '../class/arriving.ts';
  import Notice from '../common/Notice.svelte';
  import Lesson from '../lesson/Lesson.svelte';
  import { openInPlayground } from '../play/draft.svelte.ts';
  import Warnings from '../play/Warnings.svelte';
  import { address } from '../shell/address.svelte.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import HandIn from './HandIn.svelte';
  import { rememberAssignment } from './remember.ts';

  let { assignment, warnings }: { assignment: Assignment; warnings: string[] } = $props();

  const { scenario, course, agents } = $derived(assignment);
  const asked = $derived(Number(address.parameter('step')) - 1);
  const index = $derived(course.steps[asked] ? asked : 0);
  const isSomeonesAnswer = $derived(isAnswer(scenario));
  const workOn = ({ id }: { id: string }): Work | undefined =>
    saved.get(workKey.step(course.id, id));
  const step = $derived(course.steps[index]!);
  const isPassOutdated = $derived(!!workOn(step)?.passed && !isPassed(course, step.id, saved));
  let handingIn = $state(false);

  // Merely opening a link saves nothing. From the first edit or pass on, the home page lists it.
  const openedAt = Date.now();
  const isWorkedOn = $derived(
    course.steps
      .map(workOn)
      .some((work) => Math.max(work?.updatedAt ?? 0, work?.passed?.updatedAt ?? 0) >= openedAt),
  );
  $effect(() => {
    if (isWorkedOn) untrack(() => rememberAssignment(scenario));
  });
  $effect(saved.probe);

  // No link, since another tab would not get the answer.
  function mark(): void {
    arriving.push(scenario);
    location.hash = '#/class';
  }

  function editCopy(): void {
    const steps = scenario.steps!.map((step) => ({ ...step, answer: undefined }));
    const copy = { ...scenario, student: undefined, steps };
    void openInPlayground({ scenario: copy, warnings: [] }, 'Opened in the playground.');
  }
</script>

{#if isSomeonesAnswer}
  <Notice banner>
    This is the answer that <bdi>{scenario.student || 'someone'}</bdi> handed in, with their copy of
    the checks. Your edits to it are kept apart from your own work.
    {#snippet actions()}<button class="small" onclick={mark}>
        Mark it against your copy
      </button>{/snippet}
  </Notice>
{/if}
{#if isPassOutdated}
  <Notice tone="warn" banner>
    This step has changed since you passed it. Your code is kept: press Check to try it again.
  </Notice>
{/if}
{#key index}
  <Lesson {course} {step} agent={agents[index]!} onhandin={() => (handingIn = true)}>
    {#snippet closing()}
      <div class="card stack tight">
        <p class="note">
          {saved.isSaving
            ? 'Your work is saved in this browser.'
            : 'This browser is not saving your work.'}
          Nothing reaches your teacher until you send it.
        </p>
        <div class="row">
          <button onclick={() => (handingIn = true)}>Hand in</button>
          {#if !address.has('embed')}
            <button class="quiet small" onclick={editCopy}>Edit a copy in the playground</button>
          {/if}
        </div>
      </div>
    {/snippet}
  </Lesson>
{/key}
<Warnings {warnings} />
{#if handingIn}<HandIn {assignment} onclose={() => (handingIn = false)} />{/if}
