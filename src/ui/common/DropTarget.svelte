<svelte:options css="injected" />

<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Takes files that are dropped anywhere on the page. `children` say which. */
  let { ondrop, children }: { ondrop(transfer: DataTransfer): void; children: Snippet } = $props();

  /** How many elements the pointer is over with files in hand. */
  let depth = $state(0);

  /** It is caught on the way down, or the editor would paste the files' text. */
  const withFiles =
    (handle: (transfer: DataTransfer) => unknown) =>
    (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event.dataTransfer);
    };
</script>

<svelte:window
  ondragentercapture={withFiles(() => depth++)}
  ondragleavecapture={withFiles(() => (depth = Math.max(0, depth - 1)))}
  ondragovercapture={withFiles((transfer) => (transfer.dropEffect = 'copy'))}
  ondropcapture={withFiles((transfer) => ((depth = 0), ondrop(transfer)))}
/>

{#if depth > 0}<div class="target"><p class="card">{@render children()}</p></div>{/if}

<style>
  .target {
    position: fixed;
    inset: 0.5rem;
    z-index: 10;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--accent-soft) 80%, transparent);
    font-weight: 600;
    pointer-events: none;
  }
</style>
