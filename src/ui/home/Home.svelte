<script lang="ts">
  import { COURSES } from '../../course/courses.ts';
  import { offline } from '../shell/offline.svelte.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import { TOUR } from '../shell/tour.ts';
  import CourseCard from './CourseCard.svelte';
  import Illustration from './Illustration.svelte';
  import { resumePoint } from './resume.ts';
  import YourWork from './YourWork.svelte';

  const resume = $derived(resumePoint(COURSES, saved));
</script>

<svelte:head><title>Gatehouse: build the harness around an AI agent</title></svelte:head>

<div class="home">
  <section class="hero">
    <div class="stack">
      <h1>Build the harness around an AI agent</h1>
      <p class="lead">
        A model can only ask. Your code decides. Write the permission gate, the tools and the loop
        in TypeScript, and watch them fail where nothing can be harmed.
      </p>
      <div class="row">
        <a class={['button big', { primary: !resume }]} href="{TOUR[0]!.href}?tour">
          Take the five-minute tour
        </a>
        {#if resume}
          <a class="button big primary" href={resume.href} title={resume.title}>
            Continue where I left off
          </a>
        {:else}
          <a class="button big" href="#/play">Open the playground</a>
        {/if}
      </div>
      <p class="note">
        {resume
          ? `Next: ${resume.title}.`
          : 'It all runs in this page. No account, key or install.'}
      </p>
    </div>
    <Illustration />
  </section>

  <section class="stack">
    <h2>Courses</h2>
    <p class="muted">
      Your code really runs, on an in-memory disk against a scripted model. Checks judge what it
      did. No step is locked.
    </p>
    <ol class="bare-list">
      {#each COURSES as course, index (course.id)}<CourseCard {course} number={index + 1} />{/each}
    </ol>
  </section>

  <section class="doors">
    <div class="card stack tight">
      <h2>Have a path check in production?</h2>
      <p class="muted">
        Paste it in. The gauntlet tries over 2,000 disks and requests, and gives you the smallest
        one that defeats it.
      </p>
      <a href="#/gauntlet">Face the gauntlet</a>
    </div>
    <div class="card stack tight">
      <h2>Teaching a class?</h2>
      <p class="muted">
        Write steps with your own tests, and hand them out as one link. Drop in the answers, and see
        who is stuck, and where.
      </p>
      <div class="row">
        <a href="#/play">Build a scenario</a><span class="muted">·</span><a href="#/class">
          Mark a class
        </a>
      </div>
    </div>
  </section>

  <YourWork />
  <p class="note">
    {offline.ready ? 'Ready to work offline. ' : ''}<a href="./third-party-notices.txt">
      Third-party licences
    </a>
  </p>
</div>

<style>
  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3rem;
    width: min(66rem, 100%);
    margin: 0 auto;
    padding: clamp(1.5rem, 6vw, 4.5rem) 1.25rem 2.5rem;
  }
  .hero,
  .doors {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 1rem;
  }
  .hero {
    align-items: center;
    gap: 2rem 3.5rem;
  }
  .hero .stack {
    gap: 1.1rem;
  }
  h1 {
    font-size: clamp(2rem, 5vw, 3.1rem);
    line-height: 1.1;
    letter-spacing: -0.015em;
  }
  h2 {
    font: 600 1.55rem var(--serif);
  }
  .doors h2 {
    font-size: 1.2rem;
  }
  .doors .card {
    padding: 1.1rem 1.25rem;
  }
  .lead {
    color: var(--muted);
    font: 1.2rem/1.5 var(--serif);
  }
  .big {
    min-height: 2.7rem;
    padding: 0 1.1rem;
    font-size: 1rem;
  }
</style>
