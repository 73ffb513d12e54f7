<svelte:options css="injected" />

<script lang="ts">
  import Icon from '../../common/Icon.svelte';
  import { chartOf, type Bar } from './chart.ts';
  import { duration } from './duration.ts';
  import { MARKS } from './marks.ts';
  import type { Row } from './row.ts';

  interface Props {
    rows: Row[];
    selected: Row | undefined;
    /** The run's length. */
    end: number;
    onselect(row: Row): void;
  }
  let { rows, selected, end, onselect }: Props = $props();

  /** A long run is drawn a page at a time: the one that holds the chosen row. */
  const PAGE = 20;
  const MOST_LANES = 6;
  const size = $derived(Math.ceil(rows.length / Math.ceil(rows.length / PAGE)));
  const first = $derived(Math.floor(Math.max(0, rows.indexOf(selected!)) / size) * size);
  // With the rest of a step that the page's edge would cut through.
  const page = $derived.by(() => {
    const own = rows.slice(first, first + size);
    return rows
      .slice(Math.max(0, first - MOST_LANES), first + size + MOST_LANES)
      .filter(({ step }) => step >= own[0]!.step && step <= own.at(-1)!.step);
  });
  const { columns, from, to, model, tools, marks } = $derived(chartOf(page, rows, end));
  const template = $derived(
    columns
      .map((ms) => `minmax(var(--least), ${to > from ? (1000 * ms) / (to - from) : 1}fr)`)
      .join(' '),
  );
  const lanesOf = (bars: Bar[]): number =>
    Math.min(MOST_LANES, Math.max(0, ...bars.map(({ lane }) => lane + 1)));
  const groups = $derived([
    { name: 'Model', bars: model, top: 1 },
    { name: 'Tools', bars: tools, top: 1 + lanesOf(model) },
  ]);
  const height = $derived(lanesOf(model) + lanesOf(tools));
  const extent = $derived(
    page.length < rows.length ? `steps ${page[0]!.step} to ${page.at(-1)!.step}` : 'the whole run',
  );
</script>

<!-- The list below says the same in words, and is how a keyboard chooses a row. -->
{#snippet bar({ row, kind, label, from, to }: Bar, top: number, lanes: number)}
  {const mark = $derived(row.kind === 'step' || row.kind === 'call' ? undefined : MARKS[row.kind])}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
  <span
    class={['bar', kind, mark?.tone, { chosen: row === selected }]}
    style:grid-area="{top} / {from.line} / span {lanes} / {to.line}"
    title={mark ? label : `${kind === 'wait' ? 'Wait' : label}: ${duration(to.at - from.at)}`}
    onclick={() => onselect(row)}
  >
    {#if mark}<i><Icon name={mark.icon} /></i>{:else}
      <span class={['label', { middling: label.length > 1, long: label.length > 3 }]}>
        {label}
      </span>{/if}
  </span>
{/snippet}

{#if height > 0}
  <div
    class="time-chart"
    role="img"
    aria-label="Time chart of {extent}, from {duration(from)} to {duration(to)}"
  >
    <div class="names">
      {#each groups as { name, bars } (name)}
        {#if bars.length > 0}<span style:grid-row="span {lanesOf(bars)}">{name}</span>{/if}
      {/each}
    </div>
    <div
      class="plot"
      style:grid-template-columns={template}
      style:--least="min(1.4rem, {70 / columns.length}%)"
    >
      {#each marks as mark (mark)}{@render bar(mark, 1, height)}{/each}
      {#each groups as { name, bars, top } (name)}
        {#each bars as each (each)}
          {@render bar(each, top + Math.min(each.lane, MOST_LANES - 1), 1)}
        {/each}
      {/each}
    </div>
    <div class="axis">
      <span>{duration(from)}</span>
      <span class="clip">
        {page.length < rows.length ? `${extent}; ` : ''}short times are widened
      </span>
      <span>{duration(to)}</span>
    </div>
  </div>
{/if}

<style>
  .time-chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.2rem 0.5rem;
    color: var(--muted);
    font-size: 0.72rem;
    line-height: 1.1rem;
    font-variant-numeric: tabular-nums;
  }
  .names,
  .plot {
    display: grid;
    grid-auto-rows: 1.1rem;
    row-gap: 3px;
  }
  .axis {
    grid-column: 2;
    display: flex;
    justify-content: space-between;
    gap: 0.75rem;
    border-top: 1px solid var(--line-strong);
    white-space: nowrap;
  }
  .bar {
    container-type: inline-size;
    margin-right: 1px;
    border-radius: 3px;
    text-align: center;
    white-space: nowrap;
    cursor: pointer;
  }
  .reply,
  .failed,
  .tool {
    background: color-mix(in srgb, currentColor 14%, var(--raised));
    box-shadow: inset 0 0 0 1px;
  }
  .reply {
    color: var(--accent);
  }
  .failed {
    color: var(--warn);
  }
  .tool {
    color: var(--good);
  }
  .wait {
    background: linear-gradient(var(--line-strong) 0 0) center / 100% 1px no-repeat;
  }
  .wait span {
    padding-inline: 0.2rem;
    background: var(--page);
  }
  .mark {
    display: flex;
    justify-content: center;
    align-items: start;
    background: linear-gradient(currentColor 0 0) center / 1px 100% no-repeat;
  }
  .accent {
    color: var(--accent);
  }
  i {
    background: var(--page);
  }
  .chosen:not(.wait) {
    outline: 2px solid var(--text);
    z-index: 1;
  }
  @container (width < 0.5rem) {
    .label {
      display: none;
    }
  }
  @container (width < 1.15rem) {
    .middling {
      display: none;
    }
  }
  @container (width < 2.6rem) {
    .long {
      display: none;
    }
  }
</style>
