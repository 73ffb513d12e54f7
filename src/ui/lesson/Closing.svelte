<script lang="ts">
  import { counted } from '../../core/text.ts';
  import type { Course } from '../../course/course.ts';
  import { isPassed, LearnerCode } from '../../course/learner-code.ts';
  import { passingCode } from '../../course/passing-code.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import { lessonHref } from '../shell/route.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import Markup from './Markup.svelte';
  import { stopAfterCourse } from './next-stop.ts';

  let { course, agent }: { course: Course; agent: Agent } = $props();

  const code = $derived(new LearnerCode(course, agent.files, saved));
  const own = $derived(
    passingCode(code).own.filter(({ name, text, from }) => text !== from.solution[name]),
  );
  const left = $derived(
    course.steps.filter(({ id, optional }) => !optional && !isPassed(course, id, saved)),
  );
  const next = $derived(stopAfterCourse(course));
  let takingHome = $state(false);
</script>

<svelte:head><title>What you built · {course.title} · Gatehouse</title></svelte:head>

<article class="stack padded reading">
  <div>
    <p class="eyebrow">{course.title}</p>
    <h1>What you built</h1>
  </div>
  <div class="card stack tight">
    {#if left.length > 0}
      <p>
        You have {counted(left.length, 'step')} still to pass. The first is
        <a href={lessonHref(course.id, left[0]!.id)}>{left[0]!.title}</a>.
      </p>
    {:else}
      <p class="good"><Icon name="check" /> <strong>You have finished this course.</strong></p>
    {/if}
    {#if own.length > 0}
      <ul class="bare-list row" aria-label="Your files">
        {#each own as { name, text, from } (name)}
          <li>
            <a class="button small" href={lessonHref(course.id, from.id)}>
              <Icon name="file" /><code>{name}</code>
              <span class="muted">{counted(text.trimEnd().split('\n').length, 'line')}</span>
            </a>
          </li>
        {/each}
      </ul>
    {/if}
    <div class="row">
      <button onclick={() => (takingHome = true)}><Icon name="download" />Take it home</button>
      <span class="note">A Node project, with your latest passing files.</span>
    </div>
  </div>
  <div class="prose"><Markup html={course.closing} /></div>
  <div class="row">
    <a class="button primary" href={next.href}>{next.label}<Icon name="right" /></a>
    <span class="muted">{next.title}</span>
  </div>
</article>

{#if takingHome}
  <Await promise={import('../take-home/CourseDownload.svelte')}>
    {#snippet children(dialog)}<dialog.default
        {agent}
        {code}
        onclose={() => (takingHome = false)}
      />{/snippet}
  </Await>
{/if}

<style>
  article {
    width: 100%;
    max-width: 44rem;
    margin: 1.5rem auto 3rem;
  }
  ul {
    gap: 0.4rem;
    margin-block: 0.3rem;
  }
  .prose :global(h2) {
    margin-top: 1.6rem;
    font: 600 1.25rem var(--serif);
  }
</style>
