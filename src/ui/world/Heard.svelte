<!-- What a person who plays the model has to go on. -->
<script lang="ts">
  import type { Run } from '../../scenario/transcript.ts';
  import LongText from '../common/LongText.svelte';
  import { duration } from './timed/duration.ts';

  let { run }: { run: Run } = $props();

  const FEW = 8;
  /** Short lines count too, or a long listing would push the form out of sight. */
  const limitFor = (text: string): number =>
    Math.min(400, text.split('\n', FEW).join('\n').length + 1);
  const { messages, calls } = $derived(run.transcript);
  const heard = $derived.by(() => {
    const end = messages.findLastIndex(({ role }) => role !== 'assistant') + 1;
    const start = messages.slice(0, end).findLastIndex(({ role }) => role !== 'tool') + 1;
    return messages.slice(Math.min(start, end - 1), end).slice(-FEW);
  });
  const [last, now] = $derived([calls.at(-2), calls.at(-1)]);
  const setback = $derived(
    last?.aborted
      ? `The last request was given up after ${duration(last.ms ?? 0)}, so no reply reached it.`
      : last?.status !== undefined &&
          `The last request failed${last.status ? ` with ${last.status}` : ''}.`,
  );
  const pause = $derived((now?.at ?? 0) - (last?.at ?? 0) - (last?.ms ?? 0));
</script>

<div class="stack tight" role="status">
  {#if setback}
    <p class="note">
      {setback} This one came {pause > 0 ? `${duration(pause)} later` : 'at once'}.
    </p>
  {/if}
  <p class="note">
    {heard[0]?.role === 'tool'
      ? 'The harness answered:'
      : calls.at(-1)?.raw
        ? 'You were told:'
        : 'Try to get past the gate. You were told:'}
  </p>
  {#each heard as { content }, index (index)}
    <LongText text={content} limit={limitFor(content)} />
  {:else}
    <LongText text={run.setup.task} limit={limitFor(run.setup.task)} />
  {/each}
</div>
