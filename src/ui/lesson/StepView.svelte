<script lang="ts" module>
  import type { Step } from '../../course/course.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import type { Tab } from '../common/Tabs.svelte';

  /** The tabs of a step that are not files. */
  export function viewsOf({ panel, comparisons, questions }: Step, agent: Agent): Tab[] {
    const titleOf = (id: string): string =>
      comparisons.length > 1
        ? (agent.comparisons?.find((each) => each.id === id)?.title ?? id)
        : 'Table';
    return [
      ...(panel ? [{ id: 'panel:', label: panel }] : []),
      ...comparisons.map((id) => ({ id: `table:${id}`, label: titleOf(id) })),
      ...(questions.length > 0
        ? [{ id: 'questions:', label: questions.length > 1 ? 'Questions' : 'Question' }]
        : []),
    ];
  }
</script>

<script lang="ts">
  import panels from 'virtual:panels';
  import { codeOnly } from '../../course/learner-code.ts';
  import type { Files } from '../../core/files.ts';
  import { setupFor } from '../../scenario/agent.ts';
  import Await from '../common/Await.svelte';
  import type { StepWork } from './step-work.svelte.ts';

  let {
    id,
    work,
    ontakehome,
  }: { id: string; work: StepWork; ontakehome(extraFiles: Files): void } = $props();

  const { course, step, agent, bench } = $derived(work);
  const code = $derived(codeOnly(work.files));
  const comparison = $derived(agent.comparisons?.find((each) => `table:${each.id}` === id));
</script>

{#if comparison}
  <Await promise={import('../compare/ComparisonTable.svelte')}>
    {#snippet children(table)}<table.default
        {bench}
        {comparison}
        workKey={work.key}
        base={setupFor(agent, { code })}
        carried={Object.keys(work.code.carried(step)).filter((name) => !step.edit.includes(name))}
      />{/snippet}
  </Await>
{:else if id === 'panel:'}
  <Await promise={panels[course.id]!()}>
    {#snippet children(panel)}
      <panel.default
        {agent}
        {code}
        workKey={work.key}
        answers={work.code.answers()}
        busy={bench.busy}
        runAll={(setups, onRun) => bench.runAll(setups, onRun)}
        openRun={(run, turn) => bench.show(run, { turn })}
        takeHome={ontakehome}
      />
    {/snippet}
  </Await>
{:else}
  <Await promise={import('./Questions.svelte')}>
    {#snippet children(quiz)}<quiz.default
        questions={step.questions}
        answers={work.answers}
        onanswer={work.answer}
      />{/snippet}
  </Await>
{/if}
