<svelte:options css="injected" />

<script lang="ts">
  import type { OpenCall } from './experiment.ts';
  import type { Table } from './sections.ts';

  let { table, section, open }: { table: Table; section: string; open: OpenCall } = $props();

  const isFigure = (column: number): boolean => !table.wordColumns.includes(column);
</script>

<!-- A table that is wider than a phone scrolls, so it must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="group" aria-label="{section}: {table.caption}" tabindex="0">
  <table>
    <caption class="eyebrow">{table.caption}</caption>
    <thead>
      <tr>
        {#each table.headings as heading, column (column)}
          <th scope="col" class={{ figure: isFigure(column) }}>{heading}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as { cells: [name, ...cells], opens }, row (row)}
        <tr>
          <th scope="row">
            {#if opens}
              <button
                class="small"
                aria-label="Open call {opens.turn}"
                onclick={() => open(opens.side, opens.turn)}
              >
                {name}
              </button>
            {:else}
              {name}
            {/if}
          </th>
          {#each cells as cell, index (index)}
            <td class={{ figure: isFigure(index + 1) }}>{cell}</td>
          {/each}
        </tr>
      {:else}
        <tr><td class="muted" colspan={table.headings.length}>None.</td></tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    overflow-x: auto;
    scrollbar-width: thin;
  }
  caption {
    padding: 0.5rem 0.5rem 0;
    text-align: left;
  }
  thead th {
    vertical-align: bottom;
  }
  tbody th {
    font-weight: 400;
  }
  .figure {
    text-align: right;
  }
  td.figure {
    white-space: nowrap;
  }
  button {
    min-width: 2.2rem;
    color: var(--accent);
  }
  @container (max-width: 30rem) {
    table {
      font-size: 0.8rem;
    }
    caption,
    th,
    td {
      padding-inline: 0.25rem;
    }
  }
</style>
