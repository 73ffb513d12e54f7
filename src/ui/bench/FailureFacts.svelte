<script lang="ts">
  import { cut } from '../../core/text.ts';

  let { input, expected, actual }: { input?: string; expected: string; actual: string } = $props();

  const LONGEST = 1500;
</script>

<div>
  <dl>
    {#if input}
      <dt>Input</dt>
      <dd class="mono">{cut(input, LONGEST)}</dd>
    {/if}
    <dt>Expected</dt>
    <dd>{cut(expected, LONGEST)}</dd>
    <dt>Happened</dt>
    <dd>{cut(actual, LONGEST)}</dd>
  </dl>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.15rem 0.7rem;
    align-items: baseline;
    margin: 0;
    font-size: 0.88rem;
  }
  dt {
    color: var(--muted);
  }
  dd {
    margin: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  div {
    container-type: inline-size;
  }
  @container (width < 24rem) {
    dl {
      display: block;
    }
    dd + dt {
      margin-top: 0.3rem;
    }
  }
</style>
