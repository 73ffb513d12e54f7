<svelte:options css="injected" />

<script lang="ts">
  import { cut, Notice, modelChoice, PriceField } from '#panel';
  import Curves from './Curves.svelte';
  import DataTable from './DataTable.svelte';
  import { comparable, type Experiment, type OpenCall } from './experiment.ts';
  import {
    callsSection,
    detailSections,
    finding,
    provenance,
    totalsSection,
    type Section,
  } from './sections.ts';

  let { experiment, open }: { experiment: Experiment; open: OpenCall } = $props();

  const totals = $derived(totalsSection(experiment, modelChoice.prices));
  const unfinished = $derived(experiment.sides.filter(({ done }) => !done));
</script>

{#snippet tables({ title, note, tables }: Section)}
  <p class="note">{note}</p>
  {#each tables as table (table.caption)}
    <DataTable {table} section={title} {open} />
  {/each}
{/snippet}

<div class="stack tight">
  <Notice tone={unfinished.length > 0 ? 'warn' : 'info'}>
    <strong>{experiment.title}.</strong>
    {finding(experiment)}
  </Notice>
  {#if !comparable(experiment)}
    {#each unfinished as side (side.label)}
      {const { error, answer } = $derived(side.run.transcript)}
      <div class="row">
        <p class="note grow plain-text">{side.label}: {error?.message ?? cut(answer, 300)}</p>
        <button class="small" onclick={() => open(side)}>
          See what happened<span class="screen-reader">: {side.label}</span>
        </button>
      </div>
    {/each}
  {/if}
  <p class="note">{provenance(experiment)}</p>
</div>

<div class="stack tight">
  <h3>Input tokens per call</h3>
  <Curves sides={experiment.sides} {open} />
  <details>
    <summary>The same data as a table</summary>
    <div class="stack">{@render tables(callsSection(experiment))}</div>
  </details>
</div>

<div class="stack tight">
  <h3>{totals.title}</h3>
  {@render tables(totals)}
  <fieldset class="prices">
    <legend class="note">
      Dollars per million tokens. The default is Claude Sonnet 5’s list price in autumn 2026.
    </legend>
    <PriceField label="Input price" bind:price={modelChoice.prices.input} />
    <PriceField label="Output price" bind:price={modelChoice.prices.output} />
  </fieldset>
</div>

{#each detailSections(experiment, modelChoice.prices) as section (section.title)}
  <div class="stack tight">
    <h3>{section.title}</h3>
    {@render tables(section)}
  </div>
{/each}

<style>
  summary {
    font-size: 0.9rem;
  }
  legend {
    margin-bottom: 0.3rem;
  }
  .prices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 11rem));
    gap: 0.75rem;
    margin-top: 0.4rem;
  }
</style>
