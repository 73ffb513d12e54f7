<script lang="ts">
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import { modelChoice } from './model-choice.svelte.ts';

  let open = $state(false);
</script>

<button
  class={['small', { real: modelChoice.connection }]}
  aria-label="Model: {modelChoice.name}"
  onclick={() => (open = true)}
>
  <span class="icon"><Icon name="model" /></span>
  <span class="prefix muted">Model:</span>
  <span class="clip">{modelChoice.name}</span>
</button>
{#if open}
  <Await promise={import('./ModelDialog.svelte')}>
    {#snippet children(dialog)}<dialog.default onclose={() => (open = false)} />{/snippet}
  </Await>
{/if}

<style>
  button {
    min-width: 0;
    max-width: 16rem;
    border-radius: 1rem;
  }
  .real {
    border-color: var(--warn);
    background: var(--warn-soft);
  }
  @media (max-width: 640px) {
    .prefix {
      display: none;
    }
  }
  .icon {
    display: none;
  }
  /* The name would be cut to a letter or two. */
  @media (max-width: 480px) {
    button {
      padding-inline: 0.4rem;
      border-radius: var(--radius);
    }
    .icon {
      display: flex;
    }
    .clip {
      display: none;
    }
  }
</style>
