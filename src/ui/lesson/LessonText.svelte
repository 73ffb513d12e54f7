<script lang="ts">
  import Icon from '../common/Icon.svelte';
  import LoopPicture from '../world/LoopPicture.svelte';
  import Markup from './Markup.svelte';
  import type { StepWork } from './step-work.svelte.ts';
  import YourAgent from './YourAgent.svelte';

  let { work, oncompare, ontakehome }: { work: StepWork; oncompare(): void; ontakehome(): void } =
    $props();

  const { course, step } = $derived(work);
  const endsCourse = $derived(
    course.steps.slice(course.steps.indexOf(step) + 1).every(({ optional }) => optional),
  );
  let hintsShown = $state(0);
</script>

<article class="stack padded reading">
  <h1>{step.title}</h1>
  {#if work.passedBefore}<p class="screen-reader">You have passed this step.</p>{/if}
  <div class="prose"><Markup html={step.html} /></div>
  {#if step.picture}<LoopPicture />{/if}
  {#if step.task}
    <section class="task stack tight" aria-labelledby="task">
      <h2 id="task" class="eyebrow">Your task</h2>
      <div class="prose"><Markup html={step.task} /></div>
    </section>
  {/if}

  <div class="stack" aria-live="polite">
    {#each step.hints.slice(0, hintsShown) as html, index (index)}
      <div class="hint">
        <h2 class="eyebrow">Hint {index + 1} of {step.hints.length}</h2>
        <div class="prose"><Markup {html} /></div>
      </div>
    {/each}
  </div>
  <div class="row">
    <button
      class="small"
      aria-disabled={hintsShown >= step.hints.length}
      onclick={() => (hintsShown = Math.min(hintsShown + 1, step.hints.length))}
    >
      {hintsShown === 0
        ? 'Show a hint'
        : hintsShown < step.hints.length
          ? 'Show another hint'
          : 'No more hints'}
    </button>
    <button class="quiet small" onclick={oncompare}>Compare with the solution</button>
  </div>

  <YourAgent {work} />

  <!-- A lab has a download of its own, which holds this one. -->
  {#if endsCourse && !step.panel}
    <div class="card stack tight">
      <h2>Your agent, as a Node project</h2>
      <p class="note">
        Your latest passing files, with all that they need to run on your computer.
      </p>
      <div>
        <button disabled={work.bench.busy} onclick={ontakehome}>
          <Icon name="download" />Take it home
        </button>
      </div>
    </div>
  {/if}
</article>

<style>
  .task {
    margin-inline: -0.6rem;
    padding: 0.8rem 0.85rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .task h2 {
    color: var(--accent);
  }
  .hint {
    padding-left: 0.8rem;
    border-left: 3px solid var(--accent);
  }
  .hint .prose {
    font-size: 1rem;
  }
  [aria-disabled='true'] {
    color: var(--muted);
    cursor: default;
  }
  .card {
    margin-top: 0.5rem;
  }
</style>
