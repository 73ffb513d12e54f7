<svelte:options css="injected" />

<script lang="ts">
  import { untrack } from 'svelte';
  import { escapeMarkdown, toCsv, toMarkdown } from '../../core/tables.ts';
  import { cut } from '../../core/text.ts';
  import { isWhole } from '../../course/results.ts';
  import {
    cellOf,
    comparisonRows,
    failureOf,
    planComparison,
    type Comparison,
    type ComparisonRun,
  } from '../../scenario/comparison.ts';
  import type { Setup } from '../../scenario/scenario.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import { download } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import { cellName, isOutOfDate, KeptResults } from '../history/kept-results.svelte.ts';
  import ResultPicker from '../history/ResultPicker.svelte';
  import { modelChoice } from '../model/model-choice.svelte.ts';

  interface Props {
    bench: Bench;
    /** The saved work that the table belongs to. */
    workKey: string;
    comparison: Comparison;
    base: Setup;
    /** Files that are the learner's own answers to earlier steps, and so differ from the tabs. */
    carried?: string[];
  }
  let { bench, workKey, comparison, base, carried = [] }: Props = $props();

  const { tasks, variants } = $derived(comparison);
  const total = $derived(tasks.length * variants.length);
  const kept = untrack(() => new KeptResults(workKey));
  const name = $derived(`${base.agent}/${comparison.id}`);
  const result = $derived(kept.shown(name));
  const filling = $derived(kept.underWay !== null);
  // A saved run finds its cell by name, since a later release may add rows or columns.
  const cells = $derived(
    tasks.flatMap((task) =>
      variants.map((variant) => {
        const run = result?.runs.find(({ cell }) => cell === cellName({ task, variant }));
        return run && { ...run, task, variant };
      }),
    ),
  );
  const runs = $derived(cells.filter((run) => !!run));
  let room = $state(0);
  let width = $state(0);

  const rows = $derived(comparisonRows(comparison, runs));
  const totals = $derived(rows.slice(1 + tasks.length));
  const runAt = (row: number, column: number): ComparisonRun | undefined =>
    cells[row * variants.length + column];
  const withCommas = (figure: string): string =>
    /^\d{4,}$/.test(figure) ? Number(figure).toLocaleString('en') : figure;
  const stale = $derived(!!result && isOutOfDate(result, base.code));
  const broken = $derived(
    runs.map((run) => failureOf(comparison, run)).find((why) => why !== undefined),
  );
  const model = $derived(
    result?.model ?? (runs[0]?.setup.model.kind === 'replay' ? 'a replay' : 'the scripted model'),
  );
  const status = $derived(
    `${runs.length} of ${total} runs, on ${model}${filling || (result && isWhole(result)) ? '' : ', stopped early'}`,
  );
  const OUT_OF_DATE = 'Your code has changed since this table was filled.';
  /** A download is read far from this page, so it says for itself what it is. */
  const provenance = $derived(
    `${status}${filling ? ', still being filled' : ''}.${stale ? ` Out of date. ${OUT_OF_DATE}` : ''}`,
  );

  function fill(): void {
    if (bench.busy || filling) return;
    void kept.fill(name, base.code, planComparison(comparison, base), (setups, onRun) =>
      bench.runAll(setups, onRun, comparison.countsTokens ?? false),
    );
  }
</script>

{#snippet heading(first: string)}
  <thead>
    <tr>
      <th scope="col">{first}</th>{#each variants as { id, label } (id)}<th scope="col">
          {label}
        </th>{/each}
    </tr>
  </thead>
{/snippet}

<div class="stack">
  <h2>{comparison.title}</h2>
  <p class="note">{comparison.description}</p>
  {#if comparison.wantsRealModel && !modelChoice.connection}
    <Notice>
      This experiment is meant for a real model: set one up with the Model button at the top.
      Without one, it shows only the script.
    </Notice>
  {/if}
  <div class="row">
    <button class="primary" aria-disabled={bench.busy} onclick={fill}>
      {runs.length > 0 ? 'Fill it again' : 'Fill the table'}
    </button>
    <span class="note grow" role="status" aria-busy={filling}>
      {runs.length > 0 || filling ? status : `${total} runs of your current code`}
    </span>
  </div>
  {#if carried.length > 0}<p class="note">
      It uses your own {carried.join(', ')}, as passed in earlier steps.
    </p>{/if}
  {#if filling}<progress aria-label="Runs done" value={kept.underWay?.done} max={total}
    ></progress>{/if}
  <ResultPicker {kept} {name} />
  {#if stale}<Notice tone="warn">{OUT_OF_DATE}</Notice>{/if}
  {#if broken !== undefined}<Notice tone="warn">
      <p>A run failed: {cut(broken, 400)}</p>
      <p>† marks each failed run, and the totals that it spoils.</p>
    </Notice>{/if}

  {#if totals.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroller" role="region" aria-label="Totals" tabindex="0">
      <table class="totals">
        {@render heading('Totals')}
        <tbody>
          {#each totals as [label, ...figures], index (index)}
            <tr>
              <th scope="row">{label}</th>{#each figures as figure, column (column)}<td>
                  {withCommas(figure)}
                </td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  <p class="note">
    Each cell opens its run.{width > room ? ' Scroll sideways for more columns →' : ''}
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" role="region" aria-label="Each run" tabindex="0" bind:clientWidth={room}>
    <table bind:clientWidth={width}>
      {@render heading(comparison.rowHeading)}
      <tbody>
        {#each tasks as task, row (task.id)}
          <tr>
            <th scope="row">{task.label}</th>
            {#each variants as variant, column (variant.id)}
              {const run = $derived(runAt(row, column))}
              <td>
                {#if run}
                  {const { text, good } = $derived(cellOf(comparison, run))}
                  <button
                    class={['cell', good === null ? '' : good ? 'good' : 'bad']}
                    aria-pressed={bench.shown?.run.transcript === run.transcript}
                    onclick={() => bench.show(run)}
                  >
                    {#if good !== null}<Icon name={good ? 'check' : 'cross'} />{/if}{text}
                  </button>
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if runs.length > 0}
    <div class="row">
      <button
        class="small"
        onclick={() =>
          download(
            `${comparison.id}.md`,
            `${toMarkdown(rows)}\n${escapeMarkdown(provenance)}\n`,
            'text/markdown',
          )}
      >
        <Icon name="download" />Markdown
      </button>
      <button
        class="small"
        onclick={() =>
          download(
            `${comparison.id}.csv`,
            toCsv([...rows, [provenance, ...variants.map(() => '')]]),
            'text/csv',
          )}
      >
        <Icon name="download" />CSV
      </button>
    </div>
  {/if}
</div>

<style>
  .scroller {
    position: relative;
    max-height: 26rem;
    overflow: auto;
    scrollbar-width: thin;
  }
  table {
    font-size: 0.82rem;
  }
  th,
  td {
    padding: 0.2rem 0.4rem;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--raised);
    vertical-align: bottom;
  }
  tbody th {
    min-width: 7rem;
    font-weight: 400;
  }
  tr > :first-child {
    position: sticky;
    left: 0;
    background: var(--raised);
  }
  thead th:first-child {
    z-index: 2;
  }
  .totals td {
    white-space: nowrap;
  }
  .totals tbody th {
    min-width: 5.5rem;
  }
  .totals thead th {
    font-weight: 500;
  }
  .totals :is(th, td) {
    padding-inline: 0.25rem;
    font-size: 0.78rem;
  }
  .cell {
    align-items: baseline;
    justify-content: start;
    gap: 0.25em;
    min-height: 1.6rem;
    margin-left: -0.3rem;
    padding: 0.15rem 0.3rem;
    border-color: transparent;
    background: none;
    font-size: 1em;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  .cell[aria-pressed='true'] {
    border-color: var(--accent);
  }
</style>
