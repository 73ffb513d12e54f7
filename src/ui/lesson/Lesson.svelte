<script lang="ts">
  import { untrack } from 'svelte';
  import { ANSWERS_FILE } from '../../checks/answers.ts';
  import type { Files } from '../../core/files.ts';
  import type { Course, Step } from '../../course/course.ts';
  import { passingCode } from '../../course/learner-code.ts';
  import { setupFor, type Agent } from '../../scenario/agent.ts';
  import { replayOf } from '../../scenario/replay-of.ts';
  import type { Setup } from '../../scenario/scenario.ts';
  import Actions from '../bench/Actions.svelte';
  import CheckResults from '../bench/CheckResults.svelte';
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import Panes from '../common/Panes.svelte';
  import CodePane from '../editor/CodePane.svelte';
  import History from '../history/History.svelte';
  import { address } from '../shell/address.svelte.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import World from '../world/World.svelte';
  import LessonText from './LessonText.svelte';
  import { nextStop } from './next-stop.ts';
  import { StepWork } from './step-work.svelte.ts';
  import StepNav from './StepNav.svelte';
  import StepView, { viewsOf } from './StepView.svelte';

  let { course, step, agent }: { course: Course; step: Step; agent: Agent } = $props();

  const work = untrack(() => new StepWork(course, step, agent));
  const { bench } = work;
  const editable = $derived(step.edit.filter((name) => name !== ANSWERS_FILE));
  const views = $derived(viewsOf(step, agent));
  const next = $derived(nextStop(course, step, address.has('tour')));
  let selected = $state(untrack(() => editable[0] ?? ''));
  let comparing = $state(false);
  let sharing = $state.raw<Setup | null>(null);
  let takingHome = $state.raw<Files | null>(null);

  bench.follow(() => step.edit.map((name) => work.files[name]));

  async function withSetup(use: (setup: Setup) => unknown): Promise<void> {
    try {
      use(await work.setupToRun());
    } catch (error) {
      [bench.problem, bench.pane] = [(error as Error).message, 'code'];
    }
  }
</script>

<svelte:head><title>{step.title} · {course.title} · Gatehouse</title></svelte:head>

<Panes
  labels={{ text: 'Lesson', code: editable.length > 0 ? 'Code' : 'Work', world: 'World' }}
  bind:pane={bench.pane}
>
  {#snippet toolbar()}
    <StepNav {course} {step} />
    <Actions
      {bench}
      onrun={() => withSetup((setup) => bench.run(setup))}
      oncheck={work.check}
      onshare={() => withSetup((setup) => (sharing = setup))}
    />
  {/snippet}

  {#snippet text()}
    <LessonText {work} oncompare={() => (comparing = true)} ontakehome={() => (takingHome = {})} />
  {/snippet}

  {#snippet code()}
    <CodePane
      scope={work.key}
      files={work.files}
      {editable}
      readOnly={step.show}
      {views}
      bind:selected
      error={bench.codeError}
      onchange={work.edit}
    >
      {#snippet view(id)}<StepView
          {id}
          {work}
          ontakehome={(extra) => (takingHome = extra)}
        />{/snippet}
      {#snippet tools()}
        {#if editable.length > 0}<button class="quiet small" onclick={() => work.reset()}>
            Reset
          </button>{/if}
      {/snippet}
    </CodePane>
    <History key={work.key} start={work.start} />
    <CheckResults {bench}>
      {#snippet afterPassing()}
        <button class="small" onclick={() => (comparing = true)}>See our answer</button>
        <a class="button small primary" href={next.href}>{next.label}<Icon name="right" /></a>
      {/snippet}
    </CheckResults>
  {/snippet}

  {#snippet world()}
    {#if work.sandboxProblem}
      <div class="padded">
        <Notice tone="bad">
          {work.sandboxProblem}
          {#snippet actions()}<button class="small" onclick={work.fetchChecks}>
              Try again
            </button>{/snippet}
        </Notice>
      </div>
    {:else}
      <World {bench} {agent} setup={work.setup} onreplay={(run) => (sharing = replayOf(run))} />
    {/if}
  {/snippet}
</Panes>

{#if comparing}
  <Await promise={import('./SolutionDialog.svelte')}>
    {#snippet children(dialog)}<dialog.default
        {work}
        onclose={() => (comparing = false)}
      />{/snippet}
  </Await>
{/if}
{#if sharing}
  {const setup = $derived(sharing)}
  <Await promise={import('../play/ShareDialog.svelte')}>
    {#snippet children(dialog)}<dialog.default
        {agent}
        {setup}
        onclose={() => (sharing = null)}
      />{/snippet}
  </Await>
{/if}
{#if takingHome}
  {const extraFiles = $derived(takingHome)}
  {const own = $derived(passingCode(course, saved))}
  <Await promise={import('../take-home/TakeHomeDialog.svelte')}>
    {#snippet children(dialog)}
      <dialog.default
        {agent}
        setup={setupFor(agent, { code: own.files })}
        {own}
        {extraFiles}
        onclose={() => (takingHome = null)}
      />
    {/snippet}
  </Await>
{/if}
