<script lang="ts">
  import type { Course, Step } from '../../course/course.ts';
  import { lessonHref } from '../shell/route.ts';

  let { course, step }: { course: Course; step: Step } = $props();
</script>

<a href={lessonHref(course.id, step.id)} title={step.title}>
  step&nbsp;{course.steps.indexOf(step) + 1}
</a>
