<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { ANSWERS_FILE } from '../../checks/answers.ts';
  import type { Files } from '../../core/files.ts';
  import type { Course, Step } from '../../course/course.ts';
  import type { Agent } from '../../scenario/agent.ts';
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
  import World from '../world/World.svelte';
  import Blame from './Blame.svelte';
  import LessonText from './LessonText.svelte';
  import { stopAfterCourse, stopBeside } from './next-stop.ts';
  import { StepWork } from './step-work.svelte.ts';
  import StepNav from './StepNav.svelte';
  import StepView, { viewsOf } from './StepView.svelte';
  import Whose from './Whose.svelte';

  interface Props {
    course: Course;
    step: Step;
    agent: Agent;
    /** For an assignment: what Share does, and what ends each step's text. */
    onhandin?(): void;
    closing?: Snippet;
  }
  let { course, step, agent, onhandin, closing }: Props = $props();

  const work = untrack(() => new StepWork(course, step, agent));
  const { bench } = work;
  const editable = $derived(step.edit.filter((name) => name !== ANSWERS_FILE));
  const views = $derived(viewsOf(step, agent));
  const choices = $derived(step.questions.flatMap(({ id, choices }) => (choices ? id : [])));
  const next = $derived(stopBeside(course, step, 1, address.has('tour')));
  let selected = $state(untrack(() => editable[0] ?? ''));
  let comparing = $state(false);
  let sharing = $state.raw<Setup | null>(null);
  let takingHome = $state.raw<Files | null>(null);

  // An assignment's author names no tabs, so whatever the student has carried in gets one.
  const readOnly = $derived(
    [
      ...new Set([...step.show, ...(work.isAssigned ? Object.keys(work.code.carried(step)) : [])]),
    ].filter((name) => !editable.includes(name)),
  );
  const badges = $derived(
    Object.fromEntries(
      readOnly
        .filter((name) => work.inherited.get(name)?.use === 'carried')
        .map((name) => [name, 'yours, read-only']),
    ),
  );
  const blamed = $derived(
    bench.checkStatus === 'failed' && work.blame?.report === bench.report ? work.blame.files : [],
  );

  bench.follow(() => [step.edit.map((name) => work.files[name]), work.code.carried(step)]);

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
  watching={editable.length === 0 && !step.panel && step.comparisons.length === 0}
  bind:pane={bench.pane}
>
  {#snippet toolbar()}
    <StepNav {course} {step} />
    <Actions
      {bench}
      onrun={() => withSetup((setup) => bench.run(setup))}
      oncheck={work.check}
      onshare={onhandin ?? (() => withSetup((setup) => (sharing = setup)))}
    />
  {/snippet}

  {#snippet text()}
    <LessonText
      {work}
      {closing}
      oncompare={() => (comparing = true)}
      ontakehome={() => (takingHome = {})}
    />
  {/snippet}

  {#snippet code()}
    {#if work.offers.length > 0}
      <Await promise={import('./Offers.svelte')}>
        {#snippet children(offers)}<offers.default {work} />{/snippet}
      </Await>
    {/if}
    <CodePane
      scope={work.key}
      files={work.files}
      {editable}
      {readOnly}
      {views}
      {badges}
      bind:selected
      error={bench.codeError}
      onchange={work.edit}
      onenter={work.rehearse}
    >
      {#snippet view(id)}<StepView
          {id}
          {work}
          ontakehome={(extra) => (takingHome = extra)}
        />{/snippet}
      {#snippet tools(name)}
        <Whose {work} {name} />
        {#if editable.length > 0}<button class="quiet small" onclick={() => work.reset()}>
            Reset
          </button>{/if}
      {/snippet}
    </CodePane>
    <History key={work.key} start={work.start} />
    {#if blamed.length > 0}<Blame {work} files={blamed} />{/if}
    <CheckResults {bench} {choices} passedBefore={work.passedBefore}>
      {#snippet afterPassing()}
        {#if !onhandin}
          <button class="small" onclick={() => (comparing = true)}>See our answer</button>
          {#if step === course.steps.at(-1)}
            {const onward = $derived(stopAfterCourse(course))}
            <a class="button small" href={onward.href}>{onward.label}</a>
          {/if}
        {/if}
        {#if next}
          <a class="button small primary" href={next.href}>{next.label}<Icon name="right" /></a>
        {:else}
          <button class="small primary" onclick={onhandin}>Finish</button>
        {/if}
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
      <World
        {bench}
        {agent}
        setup={work.setup}
        scenarioText={work.files['scenario.json']}
        onreplay={(replay) => (sharing = replay)}
      />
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
  <Await promise={import('../take-home/CourseDownload.svelte')}>
    {#snippet children(dialog)}
      <dialog.default {agent} code={work.code} {extraFiles} onclose={() => (takingHome = null)} />
    {/snippet}
  </Await>
{/if}
