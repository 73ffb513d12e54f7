<script lang="ts">
  import { untrack } from 'svelte';
  import { freshSeed } from '../../core/random.ts';
  import { COURSES } from '../../course/courses.ts';
  import {
    holdsModelAnswer,
    studentFilesIn,
    withModelAnswer,
    withStepReplaced,
  } from '../../course/open-step.ts';
  import { setupFor } from '../../scenario/agent.ts';
  import type { Scenario, Setup } from '../../scenario/scenario.ts';
  import { validateScenario } from '../../scenario/validate.ts';
  import StepsForm from '../assignment/StepsForm.svelte';
  import Actions from '../bench/Actions.svelte';
  import { Bench } from '../bench/bench.svelte.ts';
  import CheckResults from '../bench/CheckResults.svelte';
  import Await from '../common/Await.svelte';
  import Notice from '../common/Notice.svelte';
  import Panes from '../common/Panes.svelte';
  import History from '../history/History.svelte';
  import { address } from '../shell/address.svelte.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import { jobWorker } from '../shell/worker.ts';
  import type { Draft } from './draft.svelte.ts';
  import DraftCode from './DraftCode.svelte';
  import DraftWorld from './DraftWorld.svelte';
  import ScenarioForm from './forms/ScenarioForm.svelte';
  import OpenFile from './OpenFile.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import Warnings from './Warnings.svelte';

  let { draft }: { draft: Draft } = $props();

  const bench = new Bench(() => draft.foreignCode);
  const { agent, setup } = $derived(draft);
  let chat = $state(false);
  let wantsAnswer = $state(false);
  const answering = $derived(wantsAnswer && !!setup.expect);
  let setting = $state.raw<Scenario | null>(null);
  let sharing = $state.raw<Setup | null>(null);
  let takingHome = $state.raw<Setup | null>(null);

  $effect(() => {
    void saved.get(draft.key);
    untrack(() => void draft.followStorage());
  });
  $effect(() => {
    void draft.whole;
    untrack(() => bench.edited());
  });

  /** Acts on the scenario as a receiver would get it, if it is valid. If not, the page says why already. */
  function whenValid(act: (valid: Setup) => unknown): () => void {
    return () =>
      void (draft.problem || act(setupFor(agent, validateScenario(draft.scenario).scenario)));
  }

  /** The same, on the code that the editor shows. */
  const onShownCode = (act: (valid: Setup) => unknown): (() => void) =>
    whenValid((valid) =>
      act(answering ? { ...valid, code: withModelAnswer(draft.openStep).code } : valid),
    );

  /** Another agent or a preset. In an assignment, it takes the place of the open step alone. */
  async function loadHere(scenario: Scenario, by: string, foreign = false): Promise<void> {
    const { place } = draft.openStep;
    if (!place) return load(scenario, by, foreign);
    bench.reset();
    const whole = withStepReplaced(draft.whole, place.index, scenario);
    const lost = `It has replaced the files, checks and model answer of step ${place.index + 1}.`;
    await draft.rearrange(whole, place.index, `${by} ${lost}`);
  }

  function share(valid: Setup): void {
    if (draft.whole.steps || valid.expect) setting = validateScenario(draft.whole).scenario;
    else sharing = valid;
  }

  function shareRun(replay: Setup): void {
    if (holdsModelAnswer(draft.openStep, replay.code))
      draft.refusal =
        'That run was on your model answer, which its link would give away. Run the starter.';
    else sharing = replay;
  }

  async function load(
    scenario: Scenario,
    by: string,
    foreign = false,
    warnings: string[] = [],
  ): Promise<void> {
    bench.reset();
    await draft.replace({ scenario, warnings }, by, foreign);
  }

  const check = onShownCode((valid) => {
    const own = valid.expect?.tests ? studentFilesIn(draft.openStep) : undefined;
    const job = { setup: valid, own, seed: freshSeed() };
    return bench.check((signal) => jobWorker.perform('checkScenario', job, { signal }));
  });
</script>

<svelte:head><title>{setup.title || 'Playground'} · Gatehouse</title></svelte:head>

{#if draft.refusal}
  <Notice tone="bad" banner>
    {draft.refusal}
    {#snippet actions()}<button class="quiet small" onclick={() => (draft.refusal = null)}>
        Dismiss
      </button>{/snippet}
  </Notice>
{/if}
<Panes labels={{ text: 'Scenario', code: 'Code', world: 'World' }} bind:pane={bench.pane}>
  {#snippet toolbar()}
    {#if !address.has('embed')}
      <select
        aria-label="Agent"
        value={agent.id}
        onchange={({ currentTarget: { value } }) =>
          loadHere({ version: 1, agent: value }, 'Another agent, with its own scenario.')}
      >
        {#each COURSES as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
      <OpenFile
        onscenario={({ scenario, warnings }, name) =>
          load(scenario, `Opened ${name}.`, true, warnings)}
        onrefuse={(reason) => (draft.refusal = reason)}
      />
    {/if}
    <Actions
      {bench}
      main="run"
      onrun={onShownCode((valid) => bench.run(valid, { chat }))}
      oncheck={check}
      onshare={whenValid(share)}
    />
  {/snippet}

  {#snippet text()}
    <ScenarioForm
      {draft}
      busy={bench.busy}
      bind:chat
      onload={loadHere}
      onbethemodel={onShownCode((valid) => bench.run(valid, { person: true, chat }))}
      ontakehome={whenValid((valid) => (takingHome = valid))}
    >
      {#snippet steps(leads)}<StepsForm
          {draft}
          {leads}
          onload={load}
          onturn={() => bench.reset()}
        />{/snippet}
    </ScenarioForm>
  {/snippet}

  {#snippet code()}
    <DraftCode
      {draft}
      {bench}
      bind:answering={() => answering, (wanted) => (wantsAnswer = wanted)}
      oncheck={check}
    />
    <CheckResults {bench} />
  {/snippet}

  {#snippet world()}
    <DraftWorld {draft} {bench} {answering} onreplay={shareRun} />
  {/snippet}
</Panes>
<!-- Below the panes, so that a half-typed field does not push itself down the page. -->
<History key={draft.key} start={draft.start} texts={draft.texts} />
{#if draft.problem}<Notice tone="bad" banner>{draft.problem}</Notice>{/if}
<Warnings warnings={draft.warnings} />

{#if sharing}<ShareDialog {agent} setup={sharing} onclose={() => (sharing = null)} />{/if}
{#if setting}
  {const scenario = $derived(setting)}
  <Await promise={import('../assignment/HandOut.svelte')}>
    {#snippet children(dialog)}<dialog.default
        {scenario}
        onclose={() => (setting = null)}
      />{/snippet}
  </Await>
{/if}
{#if takingHome}
  {const chosen = $derived(takingHome)}
  <Await promise={import('../take-home/TakeHomeDialog.svelte')}>
    {#snippet children(dialog)}<dialog.default
        {agent}
        setup={chosen}
        foreign={draft.foreign}
        onclose={() => (takingHome = null)}
      />{/snippet}
  </Await>
{/if}

<style>
  @media (max-width: 640px) {
    select {
      flex: 1;
      width: 8rem;
    }
  }
</style>
