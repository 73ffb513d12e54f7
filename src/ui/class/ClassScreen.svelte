<svelte:options css="injected" />

<script lang="ts">
  import { tick } from 'svelte';
  import { fileNameOf } from '../../core/names.ts';
  import { counted } from '../../core/text.ts';
  import { marksCsv } from '../../marking/sheet.ts';
  import { download } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import { address } from '../shell/address.svelte.ts';
  import AnswerView from './AnswerView.svelte';
  import BringAnswers from './BringAnswers.svelte';
  import ChooseSubject from './ChooseSubject.svelte';
  import type { ClassWork } from './class-work.svelte.ts';
  import CommonFailures from './CommonFailures.svelte';
  import Grid from './Grid.svelte';

  let { work }: { work: ClassWork } = $props();

  const { subject, rows, status, marked, count } = $derived(work);
  const row = $derived(rows.find(({ submission }) => submission.id === address.parameter('row')));
  const index = $derived(Number(address.parameter('step')) - 1);
  const isOpen = $derived(!!row && !!subject?.course.steps[index]);
  const isRunning = $derived(status === 'running');
  let copy = $state<ChooseSubject>();
  let answers = $state<BringAnswers>();
  let order = $state<'name' | 'passed'>('name');

  // Coming back from an answer, the teacher goes on from its cell.
  let lastOpened: string | undefined;
  $effect(() => {
    if (isOpen) lastOpened = address.hash;
    else if (lastOpened)
      void tick().then(() =>
        document.querySelector<HTMLElement>(`a[href="${CSS.escape(lastOpened!)}"]`)?.focus(),
      );
  });

  /** What was pasted counts, though Open or Add was not pressed. */
  async function mark(): Promise<void> {
    if (isRunning || !(await copy!.settle())) return;
    answers?.addPasted();
    void work.mark();
  }

  function downloadMarks(): void {
    download(
      fileNameOf([subject!.course.title, 'marks'], 'csv'),
      marksCsv(subject!, rows),
      'text/csv',
    );
  }

  function clear(): void {
    if (confirm('Remove the answers, their marks and the copy that you opened from this page?'))
      void work.clear();
  }
</script>

{#if isOpen}
  {#key address.hash}<AnswerView {work} row={row!} {index} />{/key}
{:else}
  <div class="class stack">
    <div class="stack tight">
      <h1>Mark a class</h1>
      <p class="muted">
        Every answer is checked afresh against your own copy, in this page. Nothing is uploaded.
      </p>
    </div>
    <div class="inputs">
      <ChooseSubject bind:this={copy} {work} />
      <BringAnswers bind:this={answers} {work} />
    </div>
    {#if work.problem}<Notice tone="bad">{work.problem}</Notice>{/if}
    {#if !work.isSaving}
      <Notice tone="warn">
        This browser is not saving the class. Download the marks before you leave.
      </Notice>
    {/if}

    <div class="row" data-marking={status}>
      <button class="primary" aria-disabled={isRunning} onclick={mark}>
        <Icon name="check" />Mark
      </button>
      <button aria-disabled={!isRunning} onclick={work.stop}><Icon name="stop" />Stop</button>
      <button disabled={marked === 0} onclick={downloadMarks}>
        <Icon name="download" />Download marks
      </button>
      <p class="note standing" role="status">
        {#if isRunning}Marking…{:else if status === 'done'}
          {counted(count, 'answer')} marked, all on the same random cases (seed {work.seed}).
        {:else if marked > 0}{marked} of {count} marked. Mark goes on with the rest.{/if}
      </p>
      {#if subject || count > 0}<button class="quiet small" onclick={clear}>
          Clear the class
        </button>{/if}
    </div>
    {#if isRunning}
      <div class="row single">
        <progress class="grow" aria-label="Marked so far" max={count} value={marked}></progress>
        <span class="note">{marked} of {count}</span>
      </div>
    {/if}

    {#if subject && rows.length > 0}
      <CommonFailures {subject} {rows} />
      <Grid {subject} {rows} bind:order onremove={({ submission }) => work.remove(submission)} />
    {/if}
  </div>
{/if}

<style>
  .class {
    gap: 1.2rem;
    width: min(76rem, 100%);
    margin: 0 auto;
    padding: 1.6rem 1.25rem 3rem;
  }
  .inputs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1rem;
  }
  .standing {
    flex: 1 1 12rem;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
