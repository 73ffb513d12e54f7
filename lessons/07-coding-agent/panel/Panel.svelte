<svelte:options css="injected" />

<script lang="ts">
  import { untrack } from 'svelte';
  import { Icon, KeptResults, modelChoice, Notice, ResultPicker, type PanelProps } from '#panel';
  import { experimentOf, OUT_OF_DATE, planExperiment, toolSetComparison } from './experiment.ts';
  import { handIn, QUESTIONS } from './hand-in.ts';
  import Results from './Results.svelte';

  let { agent, workKey, code, answers, busy, runAll, openRun, takeHome }: PanelProps = $props();

  const projects = $derived(toolSetComparison(agent).tasks);
  let chosen = $state(0);
  let clearResults = $state(false);
  const kept = untrack(() => new KeptResults(workKey));

  const plans = $derived(
    projects.flatMap(({ id }) =>
      [false, true].map((clear) => planExperiment(agent, code, id, clear)),
    ),
  );
  const plan = $derived(plans[2 * chosen + Number(clearResults)]!);
  const measured = $derived(
    plans.flatMap((each) => experimentOf(each, kept.shown(each.id), code) ?? []),
  );
  const underWay = $derived(kept.underWay && plan.runs[kept.underWay.done]?.variant.label);
  const experiment = $derived(measured.find(({ id }) => id === plan.id));
  const questions = Object.keys(QUESTIONS);
  const answered = $derived(questions.filter((id) => answers[id]?.trim()));

  function measure(): void {
    if (!kept.underWay) void kept.fill(plan.id, code, plan.runs, runAll);
  }
</script>

<div class="lab stack">
  <div class="stack tight">
    <h2>Whole files against search and ranges</h2>
    <div class="controls row">
      <fieldset class="controls row" disabled={busy}>
        <legend class="screen-reader">Project</legend>
        {#each projects as { id, label }, index (id)}
          <label class="choice">
            <input type="radio" name="lab-project" value={index} bind:group={chosen} />{label}
          </label>
        {/each}
      </fieldset>
      <label class="choice">
        <input type="checkbox" bind:checked={clearResults} disabled={busy} />Clear old tool results
      </label>
    </div>
    <div class="row">
      <button class="primary" disabled={busy} onclick={measure}>Measure</button>
      <button
        disabled={busy || measured.length === 0}
        onclick={() => takeHome(handIn(measured, modelChoice.prices, answers))}
      >
        <Icon name="download" />Download the hand-in
      </button>
      <span class="note" role="status">
        {#if underWay}Measuring: {underWay.toLowerCase()}…{/if}
      </span>
    </div>
    {#if measured.length > 0}
      <p class="note">
        The hand-in holds {measured.length}
        {measured.length === 1 ? 'measurement' : 'measurements'} and {answered.length} of your {questions.length}
        written answers.
      </p>
    {/if}
    <ResultPicker {kept} name={plan.id} />
    {#if experiment?.outOfDate}<Notice tone="warn">{OUT_OF_DATE}</Notice>{/if}
  </div>

  {#if experiment}
    {#key experiment.id}
      <Results {experiment} open={(side, turn) => openRun(side.run, turn)} />
    {/key}
  {:else}
    <div class="block stack tight">
      <p><strong>{plan.title}</strong>: not measured yet.</p>
      <p class="note">
        Measure puts your agent through these requests twice, once with each tool set. The builder
        is {modelChoice.connection?.model ?? 'a script'}.
      </p>
      <ol class="note">
        {#each [plan.runs[0]!.setup.task, ...plan.runs[0]!.setup.followUps] as request, index (index)}
          <li>{request.split('\n')[0]}</li>
        {/each}
      </ol>
    </div>
  {/if}
</div>

<style>
  .lab {
    gap: 1.25rem;
    container-type: inline-size;
  }
  .controls {
    gap: 0.1rem 1rem;
  }
  ol {
    margin: 0;
    padding-left: 1.4em;
    overflow-wrap: anywhere;
  }
</style>
