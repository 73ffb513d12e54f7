<script lang="ts">
  import { toRunLog, type Transcript } from '../../scenario/transcript.ts';
  import LongText from '../common/LongText.svelte';

  let { isLog, transcript }: { isLog: boolean; transcript?: Transcript } = $props();

  const text = $derived(
    isLog
      ? toRunLog(transcript?.events ?? [])
      : transcript?.console.map((line) => line.text).join('\n'),
  );
</script>

{#if text}
  <LongText {text} limit={6000} />
{:else if isLog}
  <p class="note">run_log.jsonl is empty. The harness writes it with log(event, data).</p>
{:else}
  <p class="note">What your code prints with console.log appears here.</p>
{/if}
