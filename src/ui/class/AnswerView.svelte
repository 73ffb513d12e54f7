<script lang="ts">
  import { untrack } from 'svelte';
  import { ANSWERS_FILE, parseAnswers } from '../../checks/answers.ts';
  import { setupAt } from '../../course/step-setup.ts';
  import { attemptsAt } from '../../marking/mark.ts';
  import { notesOn, type Row } from '../../marking/sheet.ts';
  import { checkOn } from '../../worker/check-on.ts';
  import Actions from '../bench/Actions.svelte';
  import { Bench } from '../bench/bench.svelte.ts';
  import CheckResults from '../bench/CheckResults.svelte';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import Panes from '../common/Panes.svelte';
  import CodePane from '../editor/CodePane.svelte';
  import Markup from '../lesson/Markup.svelte';
  import { jobWorker } from '../shell/worker.ts';
  import World from '../world/World.svelte';
  import { cellHref } from './cell-href.ts';
  import type { ClassWork } from './class-work.svelte.ts';

  /** One student's work on one step. It is only looked at, so nothing here is saved. */
  let { work, row, index }: { work: ClassWork; row: Row; index: number } = $props();

  const { course, step, agent, mark, handedIn } = untrack(() => {
    const { course, agents } = work.subject!;
    const mark = row.marks?.[index];
    const handedIn = attemptsAt(row.paper, row.marks ?? [], index)[mark?.attempt ?? 0];
    return { course, step: course.steps[index]!, agent: agents[index]!, mark, handedIn };
  });
  const files = handedIn ?? { ...agent.files, ...step.starter };
  const setup = setupAt(step, agent, files);
  const theirs = step.edit.filter((name) => name !== ANSWERS_FILE);
  const carried = Object.keys(files).filter(
    (name) =>
      !step.edit.includes(name) && files[name] !== (step.starter[name] ?? agent.files[name]),
  );
  const shown = [...new Set([...theirs, ...carried, ...step.show])];
  const badges = Object.fromEntries([
    ...theirs.map((name) => [name, handedIn ? 'theirs' : 'starter']),
    ...carried.map((name) => [name, 'theirs, carried']),
  ]);
  const written = parseAnswers(files[ANSWERS_FILE]);
  const place = $derived(work.rows.findIndex(({ submission }) => submission === row.submission));
  const bench = new Bench(
    () => true,
    () => step.edit,
  );

  const check = (): Promise<void> =>
    bench.check((signal) =>
      checkOn(jobWorker, { course, step, agent, files, seed: work.seed }, signal),
    );

  if (mark && mark.status !== 'missing') {
    bench.report = {
      seed: untrack(() => work.seed),
      passed: mark.status === 'passed',
      results: mark.results,
    };
    [bench.checkStatus, bench.pane] = [mark.status, step.questions[0] ? 'text' : 'code'];
    // A mark keeps no runs. The same seed gives them again.
    if (mark.status === 'failed') untrack(() => void check());
  }
</script>

{#snippet neighbour(other: Row | undefined, side: 'left' | 'right', label: string)}
  {#if other}
    <a
      class="button quiet small"
      href={cellHref(other, index)}
      aria-label="{label}: {other.submission.student}"
    >
      <Icon name={side} />
    </a>
  {:else}
    <button class="quiet small" disabled aria-label={label}><Icon name={side} /></button>
  {/if}
{/snippet}

<Panes labels={{ text: 'Student', code: 'Code', world: 'World' }} bind:pane={bench.pane}>
  {#snippet toolbar()}
    <nav class="row single" aria-label="Students">
      <a class="button small" href="#/class">The whole class</a>
      {@render neighbour(work.rows[place - 1], 'left', 'Previous student')}
      <span class="note">{place + 1} of {work.rows.length}</span>
      {@render neighbour(work.rows[place + 1], 'right', 'Next student')}
    </nav>
    <Actions {bench} onrun={() => bench.run(setup)} oncheck={check} />
  {/snippet}

  {#snippet text()}
    <article class="stack padded reading">
      <h1><bdi>{row.submission.student}</bdi></h1>
      <p class="note wraps">From {row.submission.from}</p>
      <label class="field">
        Step
        <select
          value={index}
          onchange={({ currentTarget }) =>
            (location.hash = cellHref(row, currentTarget.selectedIndex))}
        >
          {#each course.steps as { id, title }, each (id)}
            <option value={each}>
              {each + 1}. {title}: {row.marks?.[each]!.status ?? 'not marked'}
            </option>
          {/each}
        </select>
      </label>
      {#if !handedIn}<Notice>
          Nothing was handed in for this step, so this is its starter.
        </Notice>{/if}
      {#each notesOn(row) as note (note)}<Notice tone="warn">{note}</Notice>{/each}
      {#each step.questions as { id, prompt, choices } (id)}
        {const choice = $derived(choices?.find((each) => each.id === written[id]))}
        <section class="stack tight inline-code">
          <h2><Markup html={prompt} /></h2>
          <p class="block plain-text">
            {#if choice}<Markup html={choice.html} />{:else}{written[id] || 'No answer.'}{/if}
          </p>
        </section>
      {/each}
      {#if step.task}
        <h2 class="eyebrow">The task</h2>
        <div class="prose"><Markup html={step.task} /></div>
      {/if}
    </article>
  {/snippet}

  {#snippet code()}
    <CodePane
      scope="class/{row.submission.id}/{step.id}"
      {files}
      editable={[]}
      readOnly={shown}
      {badges}
      error={bench.codeError}
      onchange={() => {}}
    />
    <CheckResults {bench} />
  {/snippet}

  {#snippet world()}<World {bench} {agent} {setup} />{/snippet}
</Panes>
