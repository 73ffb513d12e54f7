<svelte:options css="injected" />

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '../../core/text.ts';
  import { COURSES } from '../../course/courses.ts';
  import type { Cause } from '../../gauntlet/causes.ts';
  import { lessonHref } from '../shell/route.ts';

  let { cause, count, children }: { cause: Cause; count: number; children: Snippet } = $props();

  const [course = '', step = ''] = $derived(cause.lesson.split('/'));
  const lesson = $derived(
    COURSES.find(({ id }) => id === course)?.steps.find(({ id }) => id === step),
  );
</script>

<article class="card stack tight">
  <h4>{cause.sentence}</h4>
  <p class="note">
    {counted(count, 'case')}.
    {#if lesson}Lesson: <a href={lessonHref(course, step)} target="_blank">{lesson.title}</a>{/if}
  </p>
  {@render children()}
</article>

<style>
  .card {
    padding: 0.6rem 0.7rem 0.4rem;
    font-size: 0.9rem;
  }
  h4 {
    margin: 0;
    font-size: 0.95rem;
    font-weight: 600;
    line-height: 1.35;
  }
</style>
