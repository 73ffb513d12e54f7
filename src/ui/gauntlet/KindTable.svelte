<svelte:options css="injected" />

<script lang="ts" generics="Problem extends string">
  import { countOf, type Tallied } from '../../gauntlet/report.ts';

  interface Props {
    kinds: (Tallied<Problem> & { kind: string; tried: number; notTried?: string })[];
    columns: { column: string; problems: Problem[] }[];
  }
  let { kinds, columns }: Props = $props();
</script>

<table aria-label="Results by kind">
  <thead>
    <tr>
      <th scope="col">Kind</th><th scope="col">Tried</th>
      {#each columns as { column } (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each kinds as result (result.kind)}
      <tr>
        <th scope="row">
          {result.kind}{#if result.notTried}<br /><span class="warn">
              {result.tried ? 'the rest ' : ''}not tried: {result.notTried}
            </span>{/if}
        </th>
        <td>{result.tried}</td>
        {#each columns as { column, problems } (column)}
          {const count = $derived(countOf({ kinds: [result] }, ...problems))}
          <td class={count ? 'bad' : 'muted'}>{result.tried ? count : '–'}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.8rem;
  }
  /* The table is taller than the pane. */
  thead th {
    position: sticky;
    top: 0;
    background: var(--page);
    box-shadow: 0 1px var(--line);
  }
  th,
  td {
    padding: 0.15rem 0.25rem;
  }
  tbody th {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  td,
  thead th + th {
    text-align: right;
  }
  td.bad {
    font-weight: 700;
  }
</style>
