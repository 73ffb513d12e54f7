<script lang="ts">
  import { untrack } from 'svelte';
  import { tidyName } from '../../core/names.ts';
  import type { Assignment } from '../../course/assignment-course.ts';
  import { isAnswer } from '../../course/assignment.ts';
  import { handIn, standings } from '../../course/hand-in.ts';
  import Dialog from '../common/Dialog.svelte';
  import ShareScenario from '../play/ShareScenario.svelte';
  import { stepHref } from '../shell/route.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import NameField, { nameFor } from './NameField.svelte';

  let { assignment, onclose }: { assignment: Assignment; onclose(): void } = $props();

  const { scenario, course } = $derived(assignment);
  const standing = $derived(standings(assignment, saved));
  let name = $state(untrack(() => nameFor(scenario)));
  const student = $derived(tidyName(name));
</script>

<Dialog title="Hand in" {onclose}>
  <NameField bind:name isMine={!isAnswer(scenario)} />
  <table>
    <tbody>
      {#each course.steps as step, index (step.id)}
        <tr>
          <th scope="row" class="wraps">
            <a href={stepHref(course, step)} onclick={onclose}>{index + 1}. {step.title}</a>
          </th>
          <td style:min-width="6rem" class={standing[index] === 'passed' ? 'good' : 'warn'}>
            {standing[index]}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if student}
    <p class="muted">
      Send your teacher the link or the file. Each holds every step as it is now, so send a new one
      if you change anything.
    </p>
    <ShareScenario scenario={handIn(assignment, saved, student)} />
  {:else}
    <p class="muted">Give your name, and you get one link or one file that holds every step.</p>
  {/if}
</Dialog>
