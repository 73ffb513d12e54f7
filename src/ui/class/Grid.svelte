<svelte:options css="injected" />

<script lang="ts">
  import { cut } from '../../core/text.ts';
  import { notesOn, passedIn, type Row } from '../../marking/sheet.ts';
  import type { Subject } from '../../marking/subject.ts';
  import { cellHref } from './cell-href.ts';

  interface Props {
    subject: Subject;
    rows: Row[];
    order: 'name' | 'passed';
    onremove(row: Row): void;
  }
  let { subject, rows, order = $bindable(), onremove }: Props = $props();

  const SIGNS = { passed: '✓', failed: '✕', missing: '–', waiting: '·' };
  /** With more steps than this, they go by their numbers. */
  const MOST_TITLES = 6;
  /** Rows are drawn a few at a time, so that a large class never holds the page up. */
  const ROWS_AT_ONCE = 40;

  const { steps } = $derived(subject.course);
  const isNarrow = $derived(steps.length > MOST_TITLES);
  const sorted = $derived(
    order === 'name' ? rows : rows.toSorted((a, b) => passedIn(a) - passedIn(b)),
  );
  const passes = $derived(
    steps.map((_, index) => rows.filter(({ marks }) => marks?.[index]!.status === 'passed').length),
  );
  const marked = $derived(rows.filter(({ marks }) => marks).length);
  let scroller: HTMLElement;
  let drawn = $state(ROWS_AT_ONCE);

  $effect(() => {
    if (drawn >= rows.length) return;
    const timer = setTimeout(() => (drawn += ROWS_AT_ONCE));
    return () => clearTimeout(timer);
  });

  function remove(row: Row): void {
    if (!confirm(`Remove the answer of ${row.submission.student}?`)) return;
    onremove(row);
    // Its button goes with the row.
    scroller.focus({ preventScroll: true });
  }
</script>

<section class="stack tight">
  <div class="row" style:justify-content="space-between">
    <h2>Students</h2>
    <label class="choice">
      Order
      <select bind:value={order}>
        <option value="name">By name</option>
        <option value="passed">Fewest passed first</option>
      </select>
    </label>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    bind:this={scroller}
    class="scroller"
    role="region"
    aria-label="Students by steps"
    tabindex="0"
  >
    <table>
      <thead>
        <tr>
          <th scope="col" class="name">Student</th>
          {#each steps as { id, title }, index (id)}
            <th scope="col" class={['step', { titled: !isNarrow }]} {title}>
              {index + 1}<span class={{ 'screen-reader': isNarrow }}>. {cut(title, 80)}</span>
            </th>
          {/each}
          <th scope="col">Passed</th>
          <th scope="col" class="notes">Notes</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each sorted.slice(0, drawn) as row (row.submission.id)}
          {const { student, from } = $derived(row.submission)}
          <tr>
            <th scope="row" class="name" title={from}><bdi>{cut(student, 80)}</bdi></th>
            {#each steps as { id, title }, index (id)}
              {const status = $derived(row.marks?.[index]!.status ?? 'waiting')}
              {const word = $derived(status === 'waiting' ? 'not marked' : status)}
              <td class="step">
                <svelte:element
                  this={status === 'missing' || status === 'waiting' ? 'span' : 'a'}
                  class="cell {status}"
                  href={status === 'passed' || status === 'failed'
                    ? cellHref(row, index)
                    : undefined}
                  title="{student}: {title}"
                >
                  <span aria-hidden="true">{SIGNS[status]}</span>
                  <span class={{ 'screen-reader': isNarrow || status === 'waiting' }}>{word}</span>
                </svelte:element>
              </td>
            {/each}
            <td class="total">{row.marks ? `${passedIn(row)} of ${steps.length}` : ''}</td>
            <td class={['notes', row.paper.changes ? 'warn' : 'muted']}>
              {cut(notesOn(row).join(' '), 500)}
            </td>
            <td>
              <button class="quiet small" aria-label="Remove {student}" onclick={() => remove(row)}>
                ✕
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
      {#if marked > 0}
        <tfoot>
          <tr>
            <th scope="row" class="name">Passed of&nbsp;{marked}</th>
            {#each passes as count, index (index)}<td class="step">{count}</td>{/each}
            <td colspan="3"></td>
          </tr>
        </tfoot>
      {/if}
    </table>
  </div>
</section>

<style>
  .scroller {
    position: relative;
    max-height: 80dvh;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  table {
    border-collapse: separate;
    border-spacing: 0;
  }
  thead tr,
  tfoot tr {
    position: sticky;
    z-index: 2;
    background: var(--sunken);
  }
  thead tr {
    top: 0;
    vertical-align: bottom;
  }
  tfoot tr {
    bottom: 0;
    font-weight: 600;
  }
  tbody tr {
    background: var(--raised);
  }
  .name {
    position: sticky;
    left: 0;
    z-index: 1;
    min-width: 7.5rem;
    max-width: 16rem;
    background: inherit;
    overflow-wrap: anywhere;
  }
  tbody .name {
    font-weight: 500;
  }
  .step {
    position: relative;
    padding-inline: 0.15rem;
    text-align: center;
  }
  .titled {
    width: 9rem;
    min-width: 5.5rem;
  }
  .cell {
    display: block;
    min-width: 1.7rem;
    padding: 0.2rem 0.35rem;
    border-radius: 5px;
    color: var(--muted);
    text-decoration: none;
    white-space: nowrap;
    scroll-margin: 4rem;
  }
  a.cell:hover {
    outline: 1px solid currentColor;
  }
  .passed {
    background: var(--good-soft);
    color: var(--good);
  }
  .failed {
    background: var(--bad-soft);
    color: var(--bad);
    font-weight: 600;
  }
  .total {
    white-space: nowrap;
  }
  .notes {
    min-width: 13rem;
    overflow-wrap: anywhere;
  }
  td.notes {
    font-size: 0.82rem;
  }
</style>
