<script lang="ts">
  import type { Component } from 'svelte';
  import type { StorageProblem } from '../../course/progress.ts';
  import Notice from '../common/Notice.svelte';
  import { offline } from './offline.svelte.ts';
  import { downloadProgress, saved } from './saved.svelte.ts';

  const PROBLEMS: Record<StorageProblem, string> = {
    blocked:
      'Gatehouse cannot save your work: this browser blocks its storage. Export it before you close the page.',
    full: 'Gatehouse cannot save your work: this browser’s storage is full. Export it before you close the page.',
    unreadable:
      'Some saved work is damaged and cannot be read. It has been kept as it is, and an export includes it.',
    'later-version':
      'Some work was saved by a later Gatehouse. This one cannot read it, and cannot save over it. Export anything that you have typed here, then reload to update.',
  };
  let dismissed = $state<StorageProblem | null>(null);
  const atRisk = $derived(saved.progress.hasUnsaved);

  // Safari, and every browser on an iPhone, clears a site's storage after seven days without a visit.
  const mayBeCleared = async (): Promise<boolean> =>
    /^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent) &&
    self === top &&
    !(await navigator.storage?.persisted?.());
  let Reminder = $state<Component>();
  mayBeCleared()
    .then(async (may) => may && (Reminder = (await import('./ExportReminder.svelte')).default))
    .catch(() => {});
</script>

{#if saved.problem && saved.problem !== dismissed}
  <Notice tone="bad" banner>
    {PROBLEMS[saved.problem]}
    {#snippet actions()}
      <button class="small" onclick={downloadProgress}>Export my work</button>
      <button class="small quiet" onclick={() => (dismissed = saved.problem)}>Dismiss</button>
    {/snippet}
  </Notice>
{/if}
{#if Reminder && saved.isSaving}<Reminder />{/if}
{#if offline.update}
  <Notice banner>
    A new version of Gatehouse is ready. {atRisk
      ? 'Export your work first: updating reloads the page.'
      : 'Your work is saved.'}
    {#snippet actions()}
      <button class="small" onclick={offline.update}>Update now</button>
      <button class="small quiet" onclick={() => (offline.update = null)}>Later</button>
    {/snippet}
  </Notice>
{/if}
