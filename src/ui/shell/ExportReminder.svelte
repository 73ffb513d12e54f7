<script lang="ts">
  import Notice from '../common/Notice.svelte';
  import { address } from './address.svelte.ts';
  import { downloadProgress, exportedAt, saved } from './saved.svelte.ts';

  const DAY = 86_400_000;
  // Typing must not bring up a banner under the cursor, so an edit counts from the next screen on.
  const arrivedAt = $derived((void address.hash, Date.now()));
  const since = $derived(Number(exportedAt.value));
  const isDue = $derived(
    arrivedAt - since > DAY &&
      saved.progress
        .entries()
        .some(
          ([, { updatedAt, passed }]) =>
            (updatedAt > since && updatedAt < arrivedAt) || (passed?.updatedAt ?? 0) > since,
        ),
  );
</script>

{#if isDue}
  <Notice tone="warn" banner>
    This browser may clear your work if you stay away for seven days. Export it to keep a copy.
    {#snippet actions()}
      <button class="small" onclick={downloadProgress}>Export my work</button>
      <button class="small quiet" onclick={() => (exportedAt.value = String(Date.now()))}>
        Not today
      </button>
    {/snippet}
  </Notice>
{/if}
