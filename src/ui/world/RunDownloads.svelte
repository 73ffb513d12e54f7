<script lang="ts">
  import type { Setup } from '../../scenario/scenario.ts';
  import { toRunLog } from '../../scenario/transcript.ts';
  import Await from '../common/Await.svelte';
  import { download, downloadJson } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import type { WorldView } from './world-view.svelte.ts';

  let { view, onreplay }: { view: WorldView; onreplay?(replay: Setup): void } = $props();

  const { run, running } = $derived(view);
  const transcript = $derived(run?.transcript);
</script>

<div class="downloads row">
  <button
    class="small"
    disabled={!run || running}
    onclick={() => downloadJson('transcript.json', transcript)}
  >
    <Icon name="download" />Download transcript
  </button>
  <button
    class="small"
    disabled={!run || running}
    onclick={() => download('run_log.jsonl', toRunLog(transcript!.events), 'application/jsonl')}
  >
    <Icon name="download" />Download log
  </button>
  {#if onreplay && run?.repliedBy && !running}
    <Await promise={import('./run-parts.ts')}>
      {#snippet children({ replayOfShown })}<button
          class="small"
          onclick={() => onreplay(replayOfShown(run))}
        >
          Save as a replay
        </button>{/snippet}
    </Await>
  {/if}
</div>

<style>
  .downloads {
    margin-top: 0.4rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
