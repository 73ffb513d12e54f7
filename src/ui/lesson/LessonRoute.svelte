<script lang="ts">
  import { loadAgent } from '../../course/agents.ts';
  import { COURSES, loadCourse } from '../../course/courses.ts';
  import Await from '../common/Await.svelte';
  import Missing from '../shell/Missing.svelte';
  import { CLOSING } from '../shell/route.ts';

  let { courseId, stepId }: { courseId: string; stepId?: string } = $props();

  const summary = $derived(COURSES.find(({ id }) => id === courseId));
  const index = $derived(summary?.steps.findIndex(({ id }) => id === (stepId ?? id)) ?? -1);
</script>

{#if summary && stepId === CLOSING}
  <Await
    promise={Promise.all([
      import('./Closing.svelte'),
      loadCourse(courseId),
      loadAgent(summary.agent),
    ])}
  >
    {#snippet children([screen, course, agent])}<screen.default {course} {agent} />{/snippet}
  </Await>
{:else if !summary || index < 0}
  <Missing />
{:else}
  <Await
    promise={Promise.all([
      import('./Lesson.svelte'),
      loadCourse(courseId),
      loadAgent(summary.agent),
    ])}
  >
    {#snippet children([screen, course, agent])}<screen.default
        {course}
        {agent}
        step={course.steps[index]!}
      />{/snippet}
  </Await>
{/if}
