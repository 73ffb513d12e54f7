<script lang="ts">
  import type { Course, Step } from '../../course/course.ts';
  import { stepHref } from '../shell/route.ts';

  let { course, step }: { course: Course; step: Step } = $props();
</script>

<a href={stepHref(course, step)} title={step.title}>
  step&nbsp;{course.steps.indexOf(step) + 1}
</a>
