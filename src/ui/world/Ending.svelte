<script lang="ts">
  import { describeError } from '../../core/errors.ts';
  import { cut, counted } from '../../core/text.ts';
  import type { StopReason } from '../../scenario/scenario.ts';
  import type { ShownRun } from '../bench/live-run.ts';
  import Notice from '../common/Notice.svelte';

  let { run }: { run: ShownRun } = $props();

  const ENDINGS: Record<StopReason, string> = {
    finished: 'Finished',
    step_limit: 'Reached its step limit',
    budget: 'Spent its budget',
    loop: 'Ended by a loop guard',
    duplicate_call_id: 'Ended on a reused call id',
    model_error: 'Ended on a model error',
    stopped: 'Stopped by the harness',
    window_full: 'Ended on a full context window',
    killed: 'Killed',
    timeout: 'Timed out',
    crashed: 'Crashed',
    cancelled: 'Stopped by you',
  };
  const { stopReason, error, counters, notices, answer, interruptions } = $derived(run.transcript);
  const tokens = $derived((counters.inputTokens ?? 0) + (counters.outputTokens ?? 0));
  const restarts = $derived(interruptions?.filter(({ restart }) => restart).length);
  const unsupported = $derived(run.transcript.commands?.find((ran) => ran.unsupported));
  const model = $derived(
    run.repliedBy ?? (run.setup.model.kind === 'replay' ? 'a replay' : 'the scripted mock'),
  );
  const calls = $derived(
    counters.modelCalls > 0
      ? `after ${counted(counters.modelCalls, 'call')} to ${model}`
      : 'with no call to a model',
  );
</script>

{#if error}<Notice tone="bad">
    {describeError({ ...error, message: cut(error.message, 1000) })}
  </Notice>{/if}
{#if unsupported}<Notice tone="warn">
    Step {unsupported.step} ran a command that this shell cannot do as bash would, so the run cannot be
    called safe.
  </Notice>{/if}
{#each notices.slice(0, 5) as notice, index (index)}<Notice tone="warn">{notice}</Notice>{/each}
{#if answer}<p class="answer two-lines" title={cut(answer, 1000)}>
    <span class="muted">Answer:</span>
    {cut(answer, 240)}
  </p>{/if}
<p class="note">
  {run.source === 'check' ? 'From a failed check. ' : ''}{ENDINGS[stopReason]}
  {calls}{tokens ? `, ${counted(tokens, 'token')}` : ''}{restarts
    ? `, ${counted(restarts, 'restart')}`
    : ''}.
</p>

<style>
  .answer {
    font-size: 0.85rem;
  }
</style>
