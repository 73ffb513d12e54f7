<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { InputError } from '../../core/errors.ts';
  import Notice from './Notice.svelte';

  let { promise, children }: { promise: Promise<Value>; children: Snippet<[Value]> } = $props();
</script>

{#await promise}
  <p class="loading padded muted" role="status">Loading…</p>
{:then value}
  {@render children(value)}
{:catch error}
  <div class="padded">
    <Notice tone="bad">
      {error instanceof InputError
        ? error.message
        : 'This part of Gatehouse could not be loaded. You may be offline, or there may be a newer version.'}
      {#snippet actions()}<button class="small" onclick={() => location.reload()}>
          Reload
        </button>{/snippet}
    </Notice>
  </div>
{/await}

<style>
  /* Most loads end before this would show. */
  .loading {
    animation: appear 0s 0.3s backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
