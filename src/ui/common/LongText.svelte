<script lang="ts">
  import { cut } from '../../core/text.ts';

  let { text, limit = 1200 }: { text: string; limit?: number } = $props();

  // Laying out a megabyte at once would freeze the page.
  const MORE = 20_000;
  let shown = $derived(Math.min(limit, text.length));
</script>

<pre class="block">{text === '' ? '(empty)' : cut(text, shown)}</pre>
{#if shown < text.length}
  <div>
    <button class="quiet small" onclick={() => (shown += MORE)}>
      Show more of {text.length.toLocaleString('en')} characters
    </button>
  </div>
{/if}
