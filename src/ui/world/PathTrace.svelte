<script lang="ts">
  import { cut } from '../../core/text.ts';
  import type { DiskEntry } from '../../disk/entries.ts';
  import type { Policy } from '../../disk/policy.ts';
  import { tracePath, treeOf } from '../../disk/trace.ts';
  import type { GateRequest } from '../../gauntlet/cases.ts';
  import type { GateDecision } from '../../sandbox/protocol.ts';
  import { hopInWords, policyInWords } from './trace-words.ts';
  import TraceChart from './TraceChart.svelte';

  interface Props {
    entries: Map<string, DiskEntry>;
    policy: Policy;
    request: GateRequest;
    decision?: Pick<GateDecision, 'allowed' | 'detail' | 'crashed'>;
  }
  let { entries, policy, request, decision }: Props = $props();

  const MOST_DRAWN = 14;
  const MOST_TOLD = 200;
  const { hops, lands, exists, problem } = $derived(
    tracePath(treeOf(entries), request.path, request.op),
  );
  const allowed = $derived(lands !== null && policy.allows(request.op, lands));
  const tone = $derived(lands === null ? 'muted' : allowed ? 'good' : 'bad');
  const drawn = $derived(
    hops.length > MOST_DRAWN
      ? [...hops.slice(0, MOST_DRAWN / 2), ...hops.slice(-MOST_DRAWN / 2)]
      : hops,
  );
</script>

<div class="trace stack tight">
  <div role="status" class="wraps stack tight">
    {#if lands === null}
      <p><strong>It leads nowhere:</strong> {problem}.</p>
    {:else}
      <p>
        It lands on <code class={tone}><strong>{lands}</strong></code>{exists
          ? ''
          : ', where there is nothing yet'}. {policyInWords(policy, request.op, lands)}
      </p>
    {/if}
    {#if decision}
      <p>
        The gate <strong>
          {decision.allowed ? 'allowed it' : decision.crashed ? 'crashed' : 'refused it'}
        </strong>, {decision.allowed ? 'returning' : 'saying'}
        <code>{cut(decision.detail, 300)}</code>
      </p>
    {/if}
  </div>
  {#if hops.length > 0}
    <TraceChart hops={drawn} {policy} {tone} />
    <details>
      <summary class="note">
        The walk in words{drawn.length < hops.length
          ? `, with the ${hops.length - drawn.length} moves that are not drawn`
          : ''}
      </summary>
      <ol aria-label="The walk">
        {#each hops.slice(0, MOST_TOLD) as hop, index (index)}<li class="plain-text">
            {hopInWords(hop)}
          </li>{/each}
      </ol>
    </details>
  {/if}
</div>

<style>
  .trace {
    font-size: 0.88rem;
  }
  ol {
    margin: 0;
    padding-left: 1.6rem;
  }
</style>
