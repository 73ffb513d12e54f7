<script lang="ts">
  import { messageOf } from '../../core/errors.ts';
  import { freshSeed } from '../../core/random.ts';
  import { toScenario, type Agent } from '../../scenario/agent.ts';
  import { encodeLink } from '../../scenario/link.ts';
  import type { Scenario, Setup } from '../../scenario/scenario.ts';
  import { validateScenario } from '../../scenario/validate.ts';
  import CopyBox from '../common/CopyBox.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { downloadJson } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import { jobWorker } from '../shell/worker.ts';
  import { exerciseWarnings } from './exercise-warnings.ts';
  import ShareLink from './ShareLink.svelte';

  interface Props {
    agent: Agent;
    setup: Setup;
    /** An exercise on its way back: it is sent as it came, with the answer beside it. */
    answered?: Scenario;
    /** An exercise's run, which keeps its goal so that it keeps its verdict. Nobody has to solve it. */
    replay?: boolean;
    onclose(): void;
  }
  let { agent, setup, answered, replay, onclose }: Props = $props();

  const scenario = $derived(answered ?? toScenario(setup, agent));
  const payload = $derived.by((): { text: string } | { problem: string } => {
    try {
      // Nobody should be sent a link that will not open.
      validateScenario(scenario);
      return { text: encodeLink(scenario) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  });

  let embedding = $state(false);

  const setsExercise = $derived(!!setup.expect && !answered && !replay);
  /** null until the exercise has been tried. */
  let warnings = $state<string[] | null>(null);
  $effect(() => {
    if (!setsExercise) return;
    const closed = new AbortController();
    const { signal } = closed;
    exerciseWarnings(agent, scenario, setup, {
      check: (tried) =>
        jobWorker.perform('checkScenario', { setup: tried, seed: freshSeed() }, { signal }),
      run: (tried) =>
        jobWorker.perform('run', { setup: tried, asks: [], countTokens: false }, { signal }),
    }).then(
      (found) => (warnings = found),
      (error: unknown) => (warnings = [`The exercise could not be tried. ${messageOf(error)}`]),
    );
    return () => closed.abort();
  });
</script>

<Dialog
  title={answered?.answer
    ? 'Send your answer'
    : setup.expect && !replay
      ? 'Send this exercise'
      : 'Send this scenario'}
  {onclose}
>
  {#if 'problem' in payload}
    <Notice tone="bad">
      {payload.problem} It cannot be a link, but you can keep it as a file.
    </Notice>
  {:else}
    <p class="muted">
      The link holds the whole scenario. No server keeps it, and opening it runs nothing.
    </p>
    <ShareLink route="#/s/{payload.text}" instead="Send the file instead.">
      {#snippet children(base)}
        <details bind:open={embedding}>
          <summary class="note">Embed it in a page</summary>
          {#if embedding}
            <div class="stack tight">
              <CopyBox
                label="HTML"
                action="Copy the HTML"
                text={`<iframe src="${base.replaceAll('&', '&amp;')}?embed#/s/${payload.text}" title="Gatehouse" width="100%" height="600"></iframe>`}
              />
            </div>
          {/if}
        </details>
      {/snippet}
    </ShareLink>
  {/if}
  {#if !warnings && setsExercise}<p class="note" role="status">Trying the exercise first…</p>{/if}
  {#each warnings ?? [] as warning (warning)}<Notice tone="warn">{warning}</Notice>{/each}
  <div>
    <button onclick={() => downloadJson('scenario.json', scenario)}>
      <Icon name="download" />Download as a file
    </button>
  </div>
</Dialog>
