<script lang="ts">
  import { COURSES } from '../../course/courses.ts';
  import { offline } from '../shell/offline.svelte.ts';
  import CourseCard from './CourseCard.svelte';
  import Doors from './Doors.svelte';
  import Illustration from './Illustration.svelte';
  import YourWork from './YourWork.svelte';
</script>

<svelte:head><title>Gatehouse: build the harness around an AI agent</title></svelte:head>

<div class="home">
  <div class="top">
    <section class="stack">
      <h1>Build the harness around an AI agent</h1>
      <p class="lead">
        A model can only ask. Your code decides. Write the permission gate, the tools and the loop
        in TypeScript, and watch them fail where nothing can be harmed.
      </p>
      <p class="note">
        It all runs in this page. No account, key or install.
        <a href="#/play">Open the playground</a>
      </p>
    </section>
    <div class="ways"><Doors /></div>
    <Illustration />
  </div>

  <section class="stack">
    <h2>The path</h2>
    <p class="muted">
      Your code really runs, on an in-memory disk against a scripted model, and checks judge what it
      did. Take the courses in order, or skip ahead: no step is locked. The times are estimates,
      from how much there is to read and write.
    </p>
    <ol class="bare-list">
      {#each COURSES as course, index (course.id)}<CourseCard {course} number={index + 1} />{/each}
    </ol>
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
    padding: clamp(1.5rem, 4vw, 3rem) 1.25rem 2.5rem;
  }
  .top {
    display: grid;
    align-items: center;
    gap: 2rem 3.5rem;
  }
  .top .stack {
    gap: 1.1rem;
  }
  /* On a phone the three ways in come before the picture. */
  @media (min-width: 821px) {
    .top {
      grid-template-columns: 1fr 1fr;
    }
    .ways {
      grid-area: 2 / span 2;
    }
  }
  .top a {
    white-space: nowrap;
  }
  h1 {
    font-size: clamp(2rem, 5vw, 3.1rem);
    line-height: 1.1;
    letter-spacing: -0.015em;
  }
  h2 {
    font: 600 1.55rem var(--serif);
  }
  .lead {
    color: var(--muted);
    font: 1.2rem/1.5 var(--serif);
  }
</style>
