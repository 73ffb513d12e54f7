<script lang="ts">
  import { Icon, modelChoice, type PanelProps } from '#panel';
  import { planExperiment, toolSetComparison, type Side } from './experiment.ts';
  import { handIn, QUESTIONS } from './hand-in.ts';
  import { measurements } from './measurements.svelte.ts';
  import { reportOn } from './report.ts';
  import Results from './Results.svelte';

  let { agent, code, answers, busy, runAll, openRun, takeHome }: PanelProps = $props();

  const projects = $derived(toolSetComparison(agent).tasks);
  let chosen = $state(0);
  let clearResults = $state(false);
  let underWay = $state<string | null>(null);

  const plan = $derived(planExperiment(agent, code, projects[chosen]!.id, clearResults));
  const measured = $derived(measurements.of(code));
  const experiment = $derived(measured.find(({ id }) => id === plan.id));
  const questions = Object.keys(QUESTIONS);
  const answered = $derived(questions.filter((id) => answers[id]?.trim()));

  async function measure(): Promise<void> {
    // The controls and the props may move on while the runs are being made.
    const [{ id, title, runs }, files] = [plan, code];
    let sides: Side[] = [];
    underWay = runs[0]!.variant.label;
    try {
      await runAll(
        runs.map(({ setup }) => setup),
        (run, index) => {
          sides = [...sides, { ...reportOn(run), label: runs[index]!.variant.label }];
          measurements.keep(files, { id, title, model: run.repliedBy, sides });
          underWay = runs[index + 1]?.variant.label ?? null;
        },
      );
    } finally {
      underWay = null;
    }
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
        written answers. Measurements are lost if you reload the page or change your code.
      </p>
    {/if}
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
