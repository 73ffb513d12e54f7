<script lang="ts">
  import { pickFiles, type Files } from '../../core/files.ts';
  import { freshSeed } from '../../core/random.ts';
  import { editableFiles, scenarioId, withAnswer } from '../../course/exercise.ts';
  import { workKey } from '../../course/work.ts';
  import { setupFor, type Agent } from '../../scenario/agent.ts';
  import { replayOf } from '../../scenario/replay-of.ts';
  import type { Scenario, Setup } from '../../scenario/scenario.ts';
  import type { OpenedScenario } from '../../scenario/validate.ts';
  import Actions from '../bench/Actions.svelte';
  import { Bench } from '../bench/bench.svelte.ts';
  import CheckResults from '../bench/CheckResults.svelte';
  import Notice from '../common/Notice.svelte';
  import Panes from '../common/Panes.svelte';
  import CodePane from '../editor/CodePane.svelte';
  import History from '../history/History.svelte';
  import { address } from '../shell/address.svelte.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import { jobWorker } from '../shell/worker.ts';
  import World from '../world/World.svelte';
  import { openInPlayground } from './draft.svelte.ts';
  import OpenFile from './OpenFile.svelte';
  import { setupWarnings } from './setup-problems.ts';
  import ShareDialog from './ShareDialog.svelte';
  import Warnings from './Warnings.svelte';

  let { scenario, agent, warnings }: { scenario: Scenario; agent: Agent; warnings: string[] } =
    $props();

  const bench = new Bench(
    () => true,
    () => editable,
  );
  const key = $derived(workKey.exercise(scenarioId(scenario)));
  const given = $derived(setupFor(agent, scenario));
  const editable = $derived(editableFiles(scenario, given));
  // Code that the link carries comes first, so that it is seen before it is run.
  const readOnly = $derived(
    [...new Set([...Object.keys(scenario.code ?? {}), ...Object.keys(given.code)])].filter(
      (name) => !editable.includes(name),
    ),
  );
  const setup = $derived(
    withAnswer(scenario, given, { ...scenario.answer, ...saved.get(key)?.files }),
  );
  const answer = $derived(pickFiles(setup.code, editable));
  let sharing = $state(false);
  let replay = $state.raw<Setup | null>(null);
  let refusal = $state<string | null>(null);

  bench.follow(() => answer);

  function save(files: Files): void {
    saved.change((progress) =>
      progress.saveFiles(key, files, { title: scenario.title, source: JSON.stringify(scenario) }),
    );
  }

  function check(): void {
    const checked = answer;
    const passed = (): void => {
      save({});
      saved.change((progress) => progress.markPassed(key, checked));
    };
    void bench.check(
      (signal) =>
        jobWorker.perform('checkScenario', { setup, own: editable, seed: freshSeed() }, { signal }),
      passed,
    );
  }

  const toPlayground = (opened: OpenedScenario): Promise<void> =>
    openInPlayground(opened, 'Opened in the playground.');
</script>

<svelte:head><title>{scenario.title || 'Exercise'} · Gatehouse</title></svelte:head>

{#if refusal}<Notice tone="bad" banner>{refusal}</Notice>{/if}
<Panes labels={{ text: 'Brief', code: 'Code', world: 'World' }} bind:pane={bench.pane}>
  {#snippet toolbar()}
    {#if address.has('embed')}
      <a
        class="note"
        href={location.href.replace(/[?&]embed(=\w*)?/g, '')}
        target="_blank"
        rel="noreferrer"
      >
        Open in Gatehouse
      </a>
    {:else}
      <OpenFile onscenario={toPlayground} onrefuse={(reason) => (refusal = reason)} />
    {/if}
    <Actions
      {bench}
      onrun={() => bench.run(setup)}
      oncheck={check}
      onshare={() => (sharing = true)}
    />
  {/snippet}

  {#snippet text()}
    <article class="stack padded reading">
      <p class="eyebrow">{scenario.answer ? 'Someone’s answer to an exercise' : 'Exercise'}</p>
      <h1>{scenario.title || 'An exercise'}</h1>
      {#if scenario.brief}<p class="prose plain-text">{scenario.brief}</p>{/if}
      <div class="block">
        <h2 class="eyebrow">The agent’s task</h2>
        <p class="plain-text">{setup.task}</p>
      </div>
      <p class="note">
        {editable.length > 0
          ? `You can change ${editable.join(', ')}. Your work is saved in this browser, and Share sends it back.`
          : 'It has no file for you to change.'}
        Nothing runs until you press Run or Check.
      </p>
      {#if !address.has('embed')}
        <div>
          <button
            class="small"
            onclick={() =>
              toPlayground({ scenario: { ...scenario, answer: undefined }, warnings: [] })}
          >
            Edit a copy in the playground
          </button>
        </div>
      {/if}
    </article>
  {/snippet}

  {#snippet code()}
    <CodePane
      scope={key}
      files={setup.code}
      {editable}
      {readOnly}
      error={bench.codeError}
      onchange={(file, text) => save({ [file]: text })}
    >
      {#snippet tools(file)}
        {#if setup.code[file] !== given.code[file]}
          <button
            class="quiet small"
            title="The editor’s undo brings your version back"
            onclick={() => save(pickFiles(given.code, [file]))}
          >
            Reset this file
          </button>
        {/if}
      {/snippet}
    </CodePane>
    <History {key} start={pickFiles(given.code, editable)} />
    <CheckResults {bench} />
  {/snippet}

  {#snippet world()}<World
      {bench}
      {agent}
      {setup}
      onreplay={(run) => (replay = { ...replayOf(run), answer: undefined })}
    />{/snippet}
</Panes>
<Warnings warnings={[...warnings, ...setupWarnings(given)]} />

{#if sharing}
  {const unchanged = $derived(editable.every((name) => answer[name] === given.code[name]))}
  <ShareDialog
    {agent}
    setup={given}
    answered={{ ...scenario, answer: unchanged ? undefined : answer }}
    onclose={() => (sharing = false)}
  />
{/if}
{#if replay}<ShareDialog {agent} setup={replay} replay onclose={() => (replay = null)} />{/if}
