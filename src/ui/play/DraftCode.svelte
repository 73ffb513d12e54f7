<script lang="ts">
  import { untrack } from 'svelte';
  import { filterFiles } from '../../core/files.ts';
  import { defaultSetup } from '../../scenario/agent.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import CodePane from '../editor/CodePane.svelte';
  import NewFile from '../editor/NewFile.svelte';
  import { jobWorker } from '../shell/worker.ts';
  import type { Draft } from './draft.svelte.ts';

  let { draft, bench }: { draft: Draft; bench: Bench } = $props();

  // No code file can have a space in its name, so this cannot clash with one.
  const JSON_TAB = 'Scenario JSON';
  const FIRST = ['gate.ts', 'harness.ts'];

  const { agent, setup } = $derived(draft);
  const names = $derived([
    ...new Set([...FIRST.filter((name) => name in setup.code), ...Object.keys(setup.code)]),
  ]);
  const changed = $derived(names.filter((name) => Object.hasOwn(draft.scenario.code ?? {}, name)));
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

  // Tables and tests start from the agent's own scenario, as the tests of a download do.
  const base = $derived({ ...defaultSetup(agent), code: setup.code });

  function runTests(file: string): void {
    void bench.check((signal) => jobWorker.perform('runTests', { setup: base, file }, { signal }));
  }

  function restore(file: string): void {
    const code = { ...agent.files, ...filterFiles(setup.code, (name) => name !== file) };
    const why = Object.hasOwn(agent.files, file)
      ? `The finished ${file} has replaced yours.`
      : `Removed ${file}.`;
    draft.removing(why, () => draft.change({ code }));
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
          {base}
        />
      {/snippet}
    </Await>
  {/snippet}
  {#snippet tools(file)}
    {#if file.endsWith('.test.ts')}
      <button class="small" aria-disabled={bench.busy} onclick={() => runTests(file)}>
        <Icon name="play" />Run tests
      </button>
    {/if}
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
