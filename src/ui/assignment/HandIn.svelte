<script lang="ts">
  import { untrack } from 'svelte';
  import { tidyName } from '../../core/names.ts';
  import { freshSeed } from '../../core/random.ts';
  import type { Assignment } from '../../course/assignment-course.ts';
  import { isAnswer } from '../../course/assignment.ts';
  import { handIn } from '../../course/hand-in.ts';
  import type { Mark } from '../../marking/mark.ts';
  import { paperOf } from '../../marking/paper.ts';
  import { markAll } from '../../worker/marking-pool.ts';
  import Dialog from '../common/Dialog.svelte';
  import ShareScenario from '../play/ShareScenario.svelte';
  import { stepHref } from '../shell/route.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import { jobWorker } from '../shell/worker.ts';
  import NameField, { nameFor } from './NameField.svelte';

  let { assignment, onclose }: { assignment: Assignment; onclose(): void } = $props();

  const { scenario, course } = $derived(assignment);
  const work = $derived(handIn(assignment, saved, ''));
  /** As the teacher's page will find them. A saved pass may be from before a reissue. */
  let marks = $state.raw<Mark[] | 'unknown' | null>(null);
  let name = $state(untrack(() => nameFor(scenario)));
  const student = $derived(tidyName(name));

  $effect(() => {
    const closed = new AbortController();
    const items = [{ paper: paperOf(assignment, { scenario: work }) }];
    marks = null;
    markAll([jobWorker], {
      subject: assignment,
      seed: freshSeed(),
      items,
      signal: closed.signal,
      onMarked: (_, found) => (marks = found),
    }).catch(() => closed.signal.aborted || (marks = 'unknown'));
    return () => closed.abort();
  });

  function standingAt(index: number): [words: string, tone: string] {
    if (!work.steps![index]!.answer) return ['not begun', 'warn'];
    if (!Array.isArray(marks)) return [marks ? 'not checked' : 'checking…', 'muted'];
    return marks[index]!.status === 'passed' ? ['passes', 'good'] : ['fails', 'bad'];
  }
</script>

<Dialog title="Hand in" {onclose}>
  <NameField bind:name isMine={!isAnswer(scenario)} />
  <table>
    <tbody>
      {#each course.steps as step, index (step.id)}
        {const [words, tone] = $derived(standingAt(index))}
        <tr>
          <th scope="row" class="wraps">
            <a href={stepHref(course, step)} onclick={onclose}>{index + 1}. {step.title}</a>
          </th>
          <td style:min-width="6rem" class={tone}>{words}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if student}
    <p class="muted">
      Send your teacher the link or the file. Each holds every step as it is now, so send a new one
      if you change anything.
    </p>
    <ShareScenario scenario={{ ...work, student }} />
  {:else}
    <p class="muted">Give your name, and you get one link or one file that holds every step.</p>
  {/if}
</Dialog>
