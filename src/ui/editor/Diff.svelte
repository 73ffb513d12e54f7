<svelte:options css="injected" />

<script lang="ts">
  import { structuredPatch } from 'diff';
  import { cut } from '../../core/text.ts';

  interface Props {
    before: string;
    after: string;
    /** Unchanged lines shown around each change. */
    context?: number;
  }
  let { before, after, context = 3 }: Props = $props();

  const MOST_LINES = 600;
  const ended = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);
  // Two large, unrelated texts would take minutes to align.
  const patch = $derived(
    structuredPatch('', '', ended(before), ended(after), '', '', { context, timeout: 60 }),
  );
  const lines = $derived(
    patch?.hunks.flatMap((hunk) => [...(hunk.newStart > 1 ? ['…'] : []), ...hunk.lines]) ?? [],
  );
</script>

<div class="diff block mono">
  {#each lines.slice(0, MOST_LINES) as line, index (index)}
    {const text = $derived(cut(line, 2000))}
    {#if line.startsWith('+')}<ins>{text}</ins>{:else if line.startsWith('-')}<del>
        {text}
      </del>{:else}<span>{text}</span>{/if}
  {:else}
    <span class="muted">
      {patch ? 'No lines differ.' : 'The two are too different to compare line by line.'}
    </span>
  {/each}
  {#if lines.length > MOST_LINES}<span class="muted">
      … and {lines.length - MOST_LINES} more lines
    </span>{/if}
</div>

<style>
  .diff {
    display: grid;
    padding-inline: 0;
    font-size: 0.79rem;
  }
  .diff > * {
    min-height: 1.5em;
    padding: 0 0.6rem 0 calc(0.6rem + 3ch);
    text-indent: -3ch;
    text-decoration: none;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  ins {
    background: var(--good-soft);
  }
  del {
    background: var(--bad-soft);
  }
</style>
