<svelte:options css="injected" />

<script lang="ts">
  import Icon from '../../common/Icon.svelte';
  import { chosenIn, droppedIn } from './dropped.ts';
  import type { Offered } from './read-code.ts';

  let { onbring }: { onbring(offered: Promise<Offered[]>): void } = $props();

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

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    onbring(Promise.resolve(chosenIn(input.files!)));
    input.value = '';
  }
</script>

<svelte:window
  ondragentercapture={withFiles(() => depth++)}
  ondragleavecapture={withFiles(() => (depth = Math.max(0, depth - 1)))}
  ondragovercapture={withFiles((transfer) => (transfer.dropEffect = 'copy'))}
  ondropcapture={withFiles((transfer) => ((depth = 0), onbring(droppedIn(transfer))))}
/>

<div class="bring row">
  <label class="button small">
    <Icon name="file" />Add files<input class="screen-reader" type="file" multiple {onchange} />
  </label>
  <label class="button small">
    <Icon name="folder" />Add a folder<input
      class="screen-reader"
      type="file"
      webkitdirectory
      {onchange}
    />
  </label>
  <span class="note">or drop them here</span>
</div>
{#if depth > 0}<div class="target">
    <p class="card">Drop your check’s files or its folder</p>
  </div>{/if}

<style>
  .bring {
    flex: none;
    padding: 0.4rem 0.6rem;
    border-bottom: 1px solid var(--line);
  }
  label {
    position: relative;
  }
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
  @media (pointer: coarse) {
    .note {
      display: none;
    }
  }
</style>
