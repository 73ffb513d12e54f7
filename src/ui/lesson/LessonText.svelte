<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../common/Icon.svelte';
  import LoopPicture from '../world/LoopPicture.svelte';
  import Hints from './Hints.svelte';
  import Markup from './Markup.svelte';
  import type { StepWork } from './step-work.svelte.ts';
  import YourAgent from './YourAgent.svelte';

  interface Props {
    work: StepWork;
    closing?: Snippet;
    oncompare(): void;
    ontakehome(): void;
  }
  let { work, closing, oncompare, ontakehome }: Props = $props();

  const { course, step } = $derived(work);
  const endsCourse = $derived(
    course.steps.slice(course.steps.indexOf(step) + 1).every(({ optional }) => optional),
  );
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

  <Hints hints={step.hints}>
    {#if !work.isAssigned}<button class="quiet small" onclick={oncompare}>
        Compare with the solution
      </button>{/if}
  </Hints>

  <YourAgent {work} />

  {@render closing?.()}
  <!-- A lab has a download of its own, which holds this one. -->
  {#if endsCourse && !step.panel && !work.isAssigned}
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
  .card {
    margin-top: 0.5rem;
  }
</style>
