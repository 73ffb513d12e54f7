<script lang="ts">
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import { MODIFIER } from '../common/keys.ts';
  import type { Bench } from './bench.svelte.ts';

  interface Props {
    bench: Bench;
    onrun?(): void;
    oncheck(): void;
    onshare?(): void;
    /** Which of the two is the screen's main button. */
    main?: 'run' | 'check';
  }
  let { bench, onrun, oncheck, onshare, main = 'check' }: Props = $props();

  $effect(() => bench.stop);

  function onkeydown(event: KeyboardEvent): void {
    if (
      event.key !== 'Enter' ||
      !(event.ctrlKey || event.metaKey) ||
      document.querySelector('dialog[open]')
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    (event.shiftKey ? onrun : oncheck)?.();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<!-- aria-disabled, because a disabled button would drop the keyboard's focus in mid-run. -->
<div class="actions row single" data-run={onrun && bench.runStatus} data-check={bench.checkStatus}>
  {#if onrun}
    <button
      class={{ primary: main === 'run' }}
      aria-disabled={bench.busy}
      title="{MODIFIER}+Shift+Enter"
      onclick={onrun}
    >
      <Icon name="play" />Run
    </button>
  {/if}
  <button
    class={{ primary: main === 'check' }}
    aria-disabled={bench.busy}
    title="{MODIFIER}+Enter"
    onclick={oncheck}
  >
    <Icon name="check" />Check
  </button>
  <button aria-disabled={!bench.busy} onclick={bench.stop}><Icon name="stop" />Stop</button>
  {#if onshare}<button onclick={onshare}><Icon name="link" />Share</button>{/if}
</div>

{#if bench.consent}
  <Await promise={import('../model/ConsentDialog.svelte')}>
    {#snippet children(dialog)}{#if bench.consent}<dialog.default
          consent={bench.consent}
        />{/if}{/snippet}
  </Await>
{/if}

<style>
  .actions {
    margin-left: auto;
  }
  /* The delay keeps a quick check from flickering. */
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
    transition: opacity 0s 0.15s;
  }
  @media (max-width: 640px) {
    .actions {
      width: 100%;
      gap: 0.35rem;
    }
    button {
      flex: 1;
      padding: 0;
    }
  }
  @media (max-width: 350px) {
    button :global(svg) {
      display: none;
    }
  }
</style>
