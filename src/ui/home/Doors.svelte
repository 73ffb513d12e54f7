<script lang="ts">
  import { COURSES } from '../../course/courses.ts';
  import { lessonHref } from '../shell/route.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import { TOUR } from '../shell/tour.ts';
  import { resumePoint } from './resume.ts';

  const first = COURSES[0]!;
  const resume = $derived(resumePoint(COURSES, saved));
</script>

<div class="doors">
  <section class="card">
    <h2>Learn it</h2>
    <p class="muted">
      {resume
        ? `Next is ${resume.title}.`
        : 'Build one agent, a small step at a time, and take it home as a Node project.'}
    </p>
    <a class="button primary" href={resume?.href ?? lessonHref(first.id, first.steps[0]!.id)}>
      {resume ? 'Continue where I left off' : 'Start the first course'}
    </a>
    <a href="{TOUR[0]!.href}?tour">Take the five-minute tour</a>
  </section>
  <section class="card">
    <h2>Teach it</h2>
    <p class="muted">
      Hand out steps with your own tests as one link. Drop in the answers, and see who is stuck.
    </p>
    <a class="button" href="#/play?teach">Write an assignment</a>
    <a href="#/class">Mark a class</a>
  </section>
  <section class="card">
    <h2>Test your own</h2>
    <p class="muted">
      Paste in the path check that you ship. The gauntlet looks for the smallest request that
      defeats it.
    </p>
    <a class="button" href="#/gauntlet">Test a path check</a>
    <a href="#/gauntlet/commands">Test a rule for shell commands</a>
  </section>
</div>

<style>
  .doors {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1rem;
  }
  section {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.6rem;
    padding: 1.1rem 1.25rem 0.9rem;
  }
  h2 {
    font: 600 1.3rem var(--serif);
  }
  a {
    text-align: center;
  }
  .button {
    min-height: 2.7rem;
    margin-top: 0.3rem;
    font-size: 1rem;
  }
  .button:not(.primary) {
    border-color: var(--accent);
    color: var(--accent);
  }
  @media (max-width: 820px) {
    .doors {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
