<svelte:options css="injected" />

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose(): void;
    children: Snippet;
  }
  let { title, wide = false, onclose, children }: Props = $props();
  const id = $props.id();

  /** The native element traps the focus and closes on Esc. It cannot give the focus back once removed. */
  function modal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }
</script>

<dialog class={{ wide }} {@attach modal} aria-labelledby={id} {onclose}>
  <div class="stack">
    <div class="row single">
      <h2 {id} class="grow">{title}</h2>
      <button class="quiet small" aria-label="Close" onclick={onclose}>
        <Icon name="cross" />
      </button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(35rem, 100vw - 1.5rem);
    max-width: none;
    padding: 1.1rem 1.25rem 1.25rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--page);
    color: inherit;
    box-shadow: 0 12px 48px #0004;
  }
  .wide {
    width: min(56rem, 100vw - 1.5rem);
  }
  dialog::backdrop {
    background: #10121880;
  }
  h2 {
    font: 600 1.3rem var(--serif);
  }
</style>
