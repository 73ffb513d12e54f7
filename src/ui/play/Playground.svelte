<script lang="ts">
  import { untrack } from 'svelte';
  import { freshSeed } from '../../core/random.ts';
  import { COURSES } from '../../course/courses.ts';
  import { setupFor } from '../../scenario/agent.ts';
  import type { Scenario, Setup } from '../../scenario/scenario.ts';
  import { validateScenario } from '../../scenario/validate.ts';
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
  let sharing = $state.raw<Setup | null>(null);
  let takingHome = $state.raw<Setup | null>(null);

  $effect(() => {
    void saved.get(draft.key);
    untrack(() => void draft.followStorage());
  });
  $effect(() => {
    void draft.setup;
    untrack(() => bench.edited());
  });

  /** Acts on the scenario as a receiver would get it, if it is valid. If not, the page says why already. */
  function whenValid(act: (valid: Setup) => unknown): () => void {
    return () =>
      void (draft.problem || act(setupFor(agent, validateScenario(draft.scenario).scenario)));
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

  const check = (valid: Setup): unknown =>
    bench.check((signal) =>
      jobWorker.perform('checkScenario', { setup: valid, seed: freshSeed() }, { signal }),
    );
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
          load({ version: 1, agent: value }, 'Another agent, with its own scenario.')}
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
      onrun={whenValid((valid) => bench.run(valid, { chat }))}
      oncheck={whenValid(check)}
      onshare={whenValid((valid) => (sharing = valid))}
    />
  {/snippet}

  {#snippet text()}
    <ScenarioForm
      {draft}
      busy={bench.busy}
      bind:chat
      onload={load}
      onbethemodel={whenValid((valid) => bench.run(valid, { person: true, chat }))}
      ontakehome={whenValid((valid) => (takingHome = valid))}
    />
  {/snippet}

  {#snippet code()}
    <DraftCode {draft} {bench} />
    <CheckResults {bench} />
  {/snippet}

  {#snippet world()}
    <DraftWorld {draft} {bench} onreplay={(replay) => (sharing = replay)} />
  {/snippet}
</Panes>
<!-- Below the panes, so that a half-typed field does not push itself down the page. -->
<History key={draft.key} start={draft.start} texts={draft.texts} />
{#if draft.problem}<Notice tone="bad" banner>{draft.problem}</Notice>{/if}
<Warnings warnings={draft.warnings} />

{#if sharing}<ShareDialog {agent} setup={sharing} onclose={() => (sharing = null)} />{/if}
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
