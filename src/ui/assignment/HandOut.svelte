<script lang="ts">
  import { messageOf } from '../../core/errors.ts';
  import { fileNameOf } from '../../core/names.ts';
  import { freshSeed } from '../../core/random.ts';
  import { laidSteps } from '../../course/assignment.ts';
  import type { Scenario } from '../../scenario/scenario.ts';
  import Dialog from '../common/Dialog.svelte';
  import { downloadJson } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import ShareScenario from '../play/ShareScenario.svelte';
  import { jobWorker } from '../shell/worker.ts';
  import { prove, type Proof, type Trial } from './prove.ts';

  /** Shares an exercise or an assignment, and tries it meanwhile. */
  let { scenario, onclose }: { scenario: Scenario; onclose(): void } = $props();

  const noun = $derived(scenario.steps ? 'assignment' : 'exercise');
  const steps = $derived(laidSteps(scenario));
  let proofs = $state.raw<Proof[]>([]);
  let problem = $state<string | null>(null);

  async function tryAll(signal: AbortSignal): Promise<void> {
    const trialOn = (own: string[]): Trial => ({
      check: (setup) =>
        jobWorker.perform('checkScenario', { setup, own, seed: freshSeed() }, { signal }),
      run: (setup) => jobWorker.perform('run', { setup, asks: [], countTokens: false }, { signal }),
    });
    for await (const proof of prove(scenario, trialOn)) proofs = [...proofs, proof];
  }

  $effect(() => {
    const closed = new AbortController();
    tryAll(closed.signal).catch((error: unknown) => (problem = messageOf(error)));
    return () => closed.abort();
  });
</script>

<Dialog title="Send this {noun}" {onclose}>
  <!-- Each step has its line from the start, so that the link does not move under the pointer. -->
  {#each steps as { id, title, modelAnswer }, index (id)}
    {const proof = $derived(proofs[index])}
    <section class="stack tight">
      {#if scenario.steps}<h3>{index + 1}. {title}</h3>{/if}
      <p class="note" role="status">
        {#if !proof}{problem ? 'Not tried.' : 'Trying it…'}
        {:else if proof.proved.length > 0}<span class="good">
            <Icon name="check" />
            {proof.proved.join(' ')}
          </span>{/if}
      </p>
      {#if !modelAnswer}<p class="note">
          With no model answer, nothing shows that it can be passed.
        </p>{/if}
      {#each proof?.warnings ?? [] as warning (warning)}<Notice tone="warn">
          {warning}
        </Notice>{/each}
    </section>
  {/each}
  {#if problem}<Notice tone="warn">The {noun} could not be tried. {problem}</Notice>{/if}
  {#if scenario.steps && !scenario.title?.trim()}
    <Notice tone="warn">
      Give it a name, or a reissue with other checks will not find your students’ work.
    </Notice>
  {/if}
  <ShareScenario {scenario}>
    {#if steps.some(({ modelAnswer }) => modelAnswer)}
      <button
        class="quiet"
        onclick={() => downloadJson(fileNameOf(['teacher-only', scenario.title], 'json'), scenario)}
      >
        Save my copy, with the model answer
      </button>
    {/if}
  </ShareScenario>
</Dialog>
