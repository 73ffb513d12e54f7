<script lang="ts">
  import { untrack } from 'svelte';
  import { freshSeed } from '../../core/random.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import type { Setup } from '../../scenario/scenario.ts';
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
  import { addressCarrying } from './carried-work.ts';
  import { openInPlayground } from './draft.svelte.ts';
  import type { ExerciseWork } from './exercise-work.svelte.ts';
  import LinkedLesson from './LinkedLesson.svelte';
  import OpenFile from './OpenFile.svelte';
  import { setupWarnings } from './setup-problems.ts';
  import SendAnswer from './SendAnswer.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import Warnings from './Warnings.svelte';

  let { work, agent, warnings }: { work: ExerciseWork; agent: Agent; warnings: string[] } =
    $props();

  const bench = new Bench(
    () => true,
    () => editable,
  );
  const { scenario, key, given, editable, setup, files: answer } = $derived(work);
  // Code that the link carries comes first, so that it is seen before it is run.
  const readOnly = $derived(
    [...new Set([...Object.keys(scenario.code ?? {}), ...Object.keys(given.code)])].filter(
      (name) => !editable.includes(name),
    ),
  );
  let sharing = $state(false);
  let replay = $state.raw<Setup | null>(null);
  let refusal = $state<string | null>(null);

  bench.follow(() => answer);
  $effect(saved.probe);

  // A version that is swapped in is an edit, so it must come into view.
  const replacement = $derived(saved.progress.lastReplacement(key));
  let known = untrack(() => replacement);
  $effect(() => {
    if (replacement && replacement !== known) work.showsEdits = true;
    known = replacement;
  });

  function check(): void {
    const [checked, isAltered] = [answer, work.isAltered];
    // An answer that passes only once it has been mended has not passed.
    const passed = (): void => void (isAltered || work.markPassed(checked));
    void bench.check(
      (signal) =>
        jobWorker.perform('checkScenario', { setup, own: editable, seed: freshSeed() }, { signal }),
      passed,
    );
  }

  const toPlayground = (opened: OpenedScenario): Promise<void> =>
    openInPlayground(opened, 'Opened in the playground.');
</script>

<!-- Following the same link again loads nothing, but it too must show the answer as sent. -->
<svelte:window onpopstate={() => (work.showsEdits = !scenario.answer)} />
<svelte:head><title>{scenario.title || 'Exercise'} · Gatehouse</title></svelte:head>

{#if refusal}<Notice tone="bad" banner>{refusal}</Notice>{/if}
<Panes labels={{ text: 'Brief', code: 'Code', world: 'World' }} bind:pane={bench.pane}>
  {#snippet toolbar()}
    {#if address.has('embed')}
      <a
        class="note"
        href={addressCarrying(scenario, work.isEdited ? answer : null)}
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
      <p class="eyebrow">
        {work.isAltered
          ? 'Your edit of an answer'
          : scenario.answer
            ? `${scenario.student || 'Someone'}’s answer to an exercise`
            : 'Exercise'}
      </p>
      <h1>{scenario.title || 'An exercise'}</h1>
      {#if scenario.brief}<p class="prose plain-text">{scenario.brief}</p>{/if}
      <LinkedLesson lesson={scenario.lesson} hints={scenario.hints} />
      <div class="block">
        <h2 class="eyebrow">The agent’s task</h2>
        <p class="plain-text">{setup.task}</p>
      </div>
      <p class="note">
        {editable.length > 0
          ? `You can change ${editable.join(', ')}. ${saved.isSaving ? 'Your work is saved in this browser, and Share sends it back.' : 'This browser is not saving your work. Share puts it in a link.'}`
          : 'It has no file for you to change.'}
        Nothing runs until you press Run or Check.
      </p>
      {#if !address.has('embed')}
        <div>
          <button
            class="small"
            onclick={() =>
              toPlayground({
                scenario: { ...scenario, answer: undefined, student: undefined },
                warnings: [],
              })}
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
      onchange={work.edit}
    >
      {#snippet tools(file)}
        {#if setup.code[file] !== given.code[file]}
          <button class="quiet small" onclick={() => work.reset(file)}> Reset this file </button>
        {/if}
      {/snippet}
    </CodePane>
    {#if scenario.answer && work.isEdited}
      <Notice banner tone={work.isAltered ? 'warn' : 'info'}>
        {work.isAltered
          ? 'This is your edit. Their answer is kept as they sent it.'
          : 'This is their answer, as sent. Your edit of it is kept apart.'}
        {#snippet actions()}
          <button class="small" onclick={() => (work.showsEdits = !work.showsEdits)}>
            {work.isAltered ? 'Show their answer' : 'Show my edit'}
          </button>
        {/snippet}
      </Notice>
    {/if}
    <History {key} start={work.start} />
    <CheckResults {bench} />
  {/snippet}

  {#snippet world()}<World
      {bench}
      {agent}
      {setup}
      onreplay={(made) => (replay = { ...made, answer: undefined, student: undefined })}
    />{/snippet}
</Panes>
<Warnings warnings={[...warnings, ...setupWarnings(given)]} />

{#if sharing}
  {const unchanged = $derived(editable.every((name) => answer[name] === given.code[name]))}
  <SendAnswer
    {scenario}
    answer={unchanged ? undefined : answer}
    onclose={() => (sharing = false)}
  />
{/if}
{#if replay}<ShareDialog {agent} setup={replay} onclose={() => (replay = null)} />{/if}
