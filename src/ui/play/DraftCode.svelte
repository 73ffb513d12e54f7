<script lang="ts">
  import { untrack } from 'svelte';
  import { filterFiles } from '../../core/files.ts';
  import { editableIn, withModelAnswer } from '../../course/open-step.ts';
  import { defaultSetup } from '../../scenario/agent.ts';
  import AnswerSwitch from '../assignment/AnswerSwitch.svelte';
  import type { Bench } from '../bench/bench.svelte.ts';
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import CodePane from '../editor/CodePane.svelte';
  import NewFile from '../editor/NewFile.svelte';
  import { jobWorker } from '../shell/worker.ts';
  import type { Draft } from './draft.svelte.ts';

  interface Props {
    draft: Draft;
    bench: Bench;
    /** The editor shows the model answer, in place of the starter. */
    answering: boolean;
    oncheck(): void;
  }
  let { draft, bench, answering = $bindable(), oncheck }: Props = $props();

  // No code file can have a space in its name, so this cannot clash with one.
  const JSON_TAB = 'Scenario JSON';
  const FIRST = ['commands.ts', 'gate.ts', 'harness.ts'];

  const { agent, openStep } = $derived(draft);
  const setup = $derived(answering ? withModelAnswer(openStep) : draft.setup);
  const answerable = $derived(editableIn(openStep));
  const names = $derived([
    ...new Set([
      ...FIRST.filter((name) => name in setup.code),
      ...Object.keys(setup.code).filter((name) => !(name in agent.files)),
      ...Object.keys(setup.code),
    ]),
  ]);
  const changes = $derived(answering ? openStep.modelAnswer : draft.scenario.code);
  const changed = $derived(names.filter((name) => Object.hasOwn(changes ?? {}, name)));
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

  $effect(() => {
    const file = draft.wanted?.file;
    if (file) untrack(() => ([selected, answering, bench.pane] = [file, false, 'code']));
  });

  // While the JSON is half typed, a change to the code would have to throw it away.
  const locked = $derived(draft.jsonProblem !== null);
  const isThere = $derived([JSON_TAB, ...names, ...tables.map(({ id }) => id)].includes(selected));
  const open = $derived(isThere ? selected : names[0]!);

  const editable = $derived(locked ? [] : answering ? answerable : names);

  const isOwn = (name: string): boolean => setup.code[name] !== agent.files[name];

  function onchange(file: string, text: string): void {
    if (file === JSON_TAB) void draft.editJson(text);
    else if (answering)
      draft.changeOpenStep({ modelAnswer: { ...openStep.modelAnswer, [file]: text } });
    else draft.editCode(file, text);
  }

  function showAnswer(wanted: boolean): void {
    answering = wanted;
    if (wanted && !answerable.includes(open)) selected = answerable[0] ?? open;
    bench.clear();
  }

  function dropAnswer(file: string): void {
    const modelAnswer = filterFiles(openStep.modelAnswer!, (name) => name !== file);
    draft.removing(`Removed the model answer’s ${file}.`, () =>
      draft.changeOpenStep({ modelAnswer }),
    );
  }

  // Tables and tests start from the agent's own scenario, as the tests of a download do.
  const base = $derived({ ...defaultSetup(agent), code: setup.code });

  function runTests(file: string): void {
    // An exercise's own tests run as they will for its receiver.
    if (file === setup.expect?.tests) return oncheck();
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

{#if setup.expect}<AnswerSwitch {answering} onchange={showAnswer} />{/if}
<CodePane
  scope="{draft.key}/{agent.id}/{setup.id}/{answering}"
  files={open === JSON_TAB ? { [JSON_TAB]: draft.json } : setup.code}
  editable={[JSON_TAB, ...editable]}
  readOnly={names.filter((name) => !editable.includes(name) && (!answering || isOwn(name)))}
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
    {#if changed.includes(file) && !locked && answering}
      <button class="quiet small" onclick={() => dropAnswer(file)}>Back to the starter</button>
    {:else if changed.includes(file) && !locked}
      <button class="quiet small" onclick={() => restore(file)}>
        {Object.hasOwn(agent.files, file) ? 'Use the finished file' : 'Remove this file'}
      </button>
    {/if}
    {#if !locked && !answering}<NewFile
        taken={names}
        onadd={(name) => (draft.editCode(name, ''), (selected = name))}
      />{/if}
  {/snippet}
</CodePane>
