<script lang="ts">
  import { loadAgent } from '../../course/agents.ts';
  import { COURSES, loadCourse } from '../../course/courses.ts';
  import type { StepScenario } from '../../scenario/scenario.ts';
  import Await from '../common/Await.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { borrowed, canBeBorrowed } from './built-in-step.ts';

  let { onchoose, onclose }: { onchoose(step: StepScenario): void; onclose(): void } = $props();

  let chosen = $state.raw(COURSES[0]!);
</script>

<Dialog title="Start from a built-in step" {onclose}>
  <p class="muted">
    You get its scenario, its starter, its checks and its answer, and can change any of them. Its
    lesson text and hints are not copied. Students can find the answer in the course too.
  </p>
  <label class="field">
    Course
    <select bind:value={chosen}>
      {#each COURSES as course (course.id)}<option value={course}>{course.title}</option>{/each}
    </select>
  </label>
  <Await promise={Promise.all([loadCourse(chosen.id), loadAgent(chosen.agent)])}>
    {#snippet children([course, agent])}
      <div class="row">
        {#each course.steps.filter(canBeBorrowed) as step (step.id)}
          <button
            class="small"
            style:max-width="100%"
            onclick={() => (onchoose(borrowed(course, step, agent)), onclose())}
          >
            <span class="clip">{step.title}</span>
          </button>
        {/each}
      </div>
    {/snippet}
  </Await>
</Dialog>
