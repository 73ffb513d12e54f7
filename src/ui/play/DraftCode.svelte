<script lang="ts">
  import { untrack } from 'svelte';
  import { filterFiles } from '../../core/files.ts';
  import { defaultSetup } from '../../scenario/agent.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import Await from '../common/Await.svelte';
  import CodePane from '../editor/CodePane.svelte';
  import NewFile from '../editor/NewFile.svelte';
  import type { Draft } from './draft.svelte.ts';

  let { draft, bench }: { draft: Draft; bench: Bench } = $props();

  // No code file can have a space in its name, so this cannot clash with one.
  const JSON_TAB = 'Scenario JSON';
  const FIRST = ['gate.ts', 'harness.ts'];

  const { agent, setup } = $derived(draft);
  const changed = $derived(Object.keys(draft.scenario.code ?? {}));
  const names = $derived([
    ...new Set([...FIRST.filter((name) => name in setup.code), ...Object.keys(setup.code)]),
  ]);
  const tables = $derived(
    (agent.comparisons ?? []).map((comparison) => ({
      id: `table:${comparison.id}`,
      label: comparison.title,
      comparison,
    })),
  );
  // A link opens on the code that it carries.
  let selected = $state(untrack(() => (draft.jsonProblem ? JSON_TAB : (changed[0] ?? names[0]!))));
  $effect(() => {
    if (draft.loads > 0)
      untrack(() => (selected = changed[0] ?? (selected === JSON_TAB ? selected : names[0]!)));
  });

  // While the JSON is half typed, a change to the code would have to throw it away.
  const locked = $derived(draft.jsonProblem !== null);
  const isThere = $derived([JSON_TAB, ...names, ...tables.map(({ id }) => id)].includes(selected));
  const open = $derived(isThere ? selected : names[0]!);

  const onchange = (file: string, text: string): void =>
    file === JSON_TAB ? void draft.editJson(text) : draft.editCode(file, text);

  function restore(file: string): void {
    if (Object.hasOwn(agent.files, file)) return draft.editCode(file, agent.files[file]!);
    const code = filterFiles(draft.scenario.code ?? {}, (name) => name !== file);
    const scenario = { ...draft.scenario, code };
    void draft.replace({ scenario, warnings: [] }, `Removed ${file}.`, draft.foreign);
  }
</script>

<CodePane
  scope="{draft.key}/{agent.id}"
  files={open === JSON_TAB ? { [JSON_TAB]: draft.json } : setup.code}
  editable={locked ? [JSON_TAB] : [JSON_TAB, ...names]}
  readOnly={locked ? names : []}
  views={tables}
  badges={Object.fromEntries(changed.map((name) => [name, 'changed']))}
  bind:selected={() => open, (id) => (selected = id)}
  error={bench.codeError}
  {onchange}
>
  {#snippet view(id)}
    <Await promise={import('../compare/ComparisonTable.svelte')}>
      {#snippet children(table)}
        <table.default
          {bench}
          workKey={draft.key}
          comparison={tables.find((each) => each.id === id)!.comparison}
          base={{ ...defaultSetup(agent), code: setup.code }}
        />
      {/snippet}
    </Await>
  {/snippet}
  {#snippet tools(file)}
    {#if changed.includes(file) && !locked}
      <button class="quiet small" onclick={() => restore(file)}>
        {Object.hasOwn(agent.files, file) ? 'Use the finished file' : 'Remove this file'}
      </button>
    {/if}
    {#if !locked}<NewFile
        taken={names}
        onadd={(name) => (draft.editCode(name, ''), (selected = name))}
      />{/if}
  {/snippet}
</CodePane>
