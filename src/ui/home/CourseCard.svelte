<script lang="ts">
  import type { ListedCourse } from '../../course/course.ts';
  import { COURSES } from '../../course/courses.ts';
  import { isPassed } from '../../course/learner-code.ts';
  import Icon from '../common/Icon.svelte';
  import { lessonHref } from '../shell/route.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import StepList from './StepList.svelte';

  let { course, number }: { course: ListedCourse; number: number } = $props();

  const required = $derived(course.steps.filter(({ optional }) => !optional));
  const left = $derived(required.filter(({ id }) => !isPassed(course, id, saved)));
  const done = $derived(required.length - left.length);
  const earlier = $derived(COURSES.find(({ id }) => id === course.after));
  const optional = $derived(course.steps.length - required.length);
</script>

<li>
  <span class={['stop', { passed: left.length === 0 }]} aria-hidden="true">
    {#if left.length === 0}<Icon name="check" />{:else}{number}{/if}
  </span>
  <div class="stack tight grow">
    <div class="title">
      <h3>
        <a href={lessonHref(course.id, (left[0] ?? course.steps[0])?.id ?? '')}>{course.title}</a>
      </h3>
      <span class="note">
        About {course.hours}
        {course.hours === 1 ? 'hour' : 'hours'}{earlier ? ` · best after “${earlier.title}”` : ''}
      </span>
    </div>
    <p>{course.summary}</p>
    {#if course.assumes}<p class="note"><b>Assumes:</b> {course.assumes}</p>{/if}
    <details>
      <summary class="note">
        {done > 0
          ? `${done} of ${required.length} steps passed`
          : `${required.length} steps`}{optional > 0 ? `, and ${optional} optional` : ''}
        <span class="ticks" aria-hidden="true">
          {#each required as step (step.id)}<i class={{ passed: !left.includes(step) }}></i>{/each}
        </span>
      </summary>
      <StepList {course} />
    </details>
  </div>
</li>

<style>
  li {
    position: relative;
    display: flex;
    gap: 1rem;
    padding: 0.7rem 0;
  }
  /* The line from this stop down to the next. */
  li:not(:last-child)::before {
    content: '';
    position: absolute;
    inset: 2.7rem auto -0.7rem calc(1rem - 1px);
    border-left: 2px solid var(--line);
  }
  .stop {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.1rem 0.8rem;
    padding-top: 0.2rem;
  }
  h3 {
    font: 600 1.25rem/1.25 var(--serif);
  }
  h3 a:not(:hover) {
    text-decoration: none;
  }
  .ticks {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    margin-left: 0.5rem;
    vertical-align: middle;
  }
  i {
    width: 0.55rem;
    height: 0.3rem;
    border-radius: 2px;
    background: var(--line);
  }
  .passed {
    background: var(--good);
    color: var(--raised);
  }
</style>
