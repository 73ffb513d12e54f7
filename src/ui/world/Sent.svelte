<script lang="ts">
  import { counted } from '../../core/text.ts';
  import { sentAtStep, type ModelCall } from '../../scenario/transcript.ts';
  import LongText from '../common/LongText.svelte';

  let { calls, turn }: { calls: ModelCall[]; turn: number } = $props();

  const PAGE = 20;
  let open = $state(false);
  let showing = $state(PAGE);
  const { length, usage } = $derived(calls[turn - 1]!);
</script>

<details bind:open>
  <summary class="note">
    What the model was sent: {counted(length, 'message')}{usage
      ? `, ${usage.estimated ? 'about ' : ''}${counted(usage.inputTokens, 'token')}`
      : ''}
  </summary>
  {#if open}
    {const { messages, tools } = $derived(sentAtStep(calls, turn))}
    <div class="stack tight">
      {#if tools.length > 0}
        <h3 class="eyebrow">Tools</h3>
        <LongText text={tools.map((tool) => JSON.stringify(tool)).join('\n\n')} limit={300} />
      {/if}
      {#if messages.length > showing}
        <div>
          <button class="small" onclick={() => (showing += 5 * PAGE)}>Show earlier messages</button>
        </div>
      {/if}
      {#each messages.slice(-showing) as { role, name, callId, isError, content }, index (index)}
        <h3 class="note clip">
          {[role, name, callId, isError && 'error'].filter(Boolean).join(' · ')}
        </h3>
        <LongText text={content} />
      {/each}
    </div>
  {/if}
</details>
