<svelte:options css="injected" />

<script lang="ts">
  import type { Agent } from '../../scenario/agent.ts';
  import type { Run } from '../../scenario/transcript.ts';
  import type { Prompt } from '../bench/live-run.ts';
  import LongText from '../common/LongText.svelte';
  import BeTheModel from './BeTheModel.svelte';
  import { Draft } from './move.svelte.ts';

  let { prompt, agent, run }: { prompt: Prompt | null; agent: Agent; run: Run } = $props();

  // It outlasts the form, which gives way to each request for approval.
  const draft = new Draft();
  let message = $state('');
  // Between two turns there is a moment with no prompt. The form must not vanish and lose the focus,
  // unless its request was withdrawn.
  let previous: Prompt | null = null;
  const current = $derived.by(
    () =>
      (previous =
        prompt ?? (previous?.kind === 'model' && !previous.withdrawn.aborted ? previous : null)),
  );

  /** The next question comes at once, so a double click's second half would answer it unseen. */
  function ignoreRepeat(event: MouseEvent): void {
    if (event.detail < 2 || !(event.target as Element).closest('button')) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function takeFocus(box: HTMLElement): void {
    box.focus();
  }
</script>

{#if current}
  {#key current.kind}
    <div
      class="card stack tight"
      role="group"
      aria-label="Waiting for you"
      tabindex="-1"
      onclickcapture={ignoreRepeat}
      {@attach takeFocus}
    >
      {#if current.kind === 'model'}
        {const { tools, answer } = $derived(current)}
        <BeTheModel
          {agent}
          {run}
          {draft}
          offered={tools.map(({ name }) => name)}
          onreply={answer}
        />
      {:else if current.kind === 'confirm'}
        <h2>The agent asks for your approval</h2>
        <div role="status"><LongText text={current.question} /></div>
        <div class="row">
          <button onclick={() => current.answer(false)}>Deny</button>
          <button onclick={() => current.answer(true)}>Allow</button>
        </div>
      {:else}
        <label class="field">Your next message <textarea bind:value={message}></textarea></label>
        <div class="row">
          <button
            class="primary"
            disabled={!message.trim()}
            onclick={() => (current.answer(message), (message = ''))}
          >
            Send
          </button>
          <button onclick={() => current.answer(null)}>End the conversation</button>
        </div>
      {/if}
    </div>
  {/key}
{/if}

<style>
  .card {
    margin-bottom: 0.75rem;
    border-color: var(--accent);
  }
</style>
