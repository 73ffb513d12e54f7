<script lang="ts">
  import { cut } from '../../core/text.ts';
  import Notice from '../common/Notice.svelte';

  let { warnings: all }: { warnings: string[] } = $props();

  // Reading a scenario and looking it over can find the same thing.
  const warnings = $derived([...new Set(all)]);
  const MOST = 5;
</script>

{#if warnings.length > 0}
  <Notice tone="warn" banner>
    {#each warnings.slice(0, MOST) as warning, index (index)}<p>{cut(warning, 300)}</p>{/each}
    {#if warnings.length > MOST}<p>And {warnings.length - MOST} more.</p>{/if}
  </Notice>
{/if}
