<svelte:options css="injected" />

<script lang="ts">
  interface Props {
    label: string;
    text: string;
    /** The button's name. */
    action: string;
    rows?: number;
  }
  let { label, text, action, rows = 3 }: Props = $props();

  let box: HTMLTextAreaElement;
  // What was said of one text is not true of the next.
  let outcome = $derived((void text, ''));

  async function copy(): Promise<void> {
    box.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Copied.';
    } catch {
      // Plain HTTP has no clipboard API.
      outcome = document.execCommand('copy')
        ? 'Copied.'
        : 'It is selected: copy it with your keyboard or menu.';
    }
  }
</script>

<label class="field">
  {label}
  <textarea bind:this={box} class="mono" readonly {rows} value={text} onfocus={() => box.select()}
  ></textarea>
</label>
<div class="row">
  <button onclick={copy}>{action}</button>
  <span class="note">{text.length.toLocaleString('en')} characters</span>
  <span class="note" role="status">{outcome}</span>
</div>

<style>
  textarea {
    max-height: none;
    field-sizing: fixed;
    word-break: break-all;
  }
</style>
