<svelte:options css="injected" />

<script lang="ts">
  import { cut } from '../../core/text.ts';
  import type { DiskEntry } from '../../disk/entries.ts';
  import type { Policy } from '../../disk/policy.ts';
  import { traceRequest } from './request-trace.ts';
  import type { PathRequest } from './requests.ts';
  import Respellings from './Respellings.svelte';
  import { EFFECT_VERBS, policyInWords } from './trace-words.ts';
  import Walk from './Walk.svelte';

  interface Props {
    entries: Map<string, DiskEntry>;
    /** The disk once the request's turn was over. */
    after?: Map<string, DiskEntry>;
    policy: Policy;
    request: PathRequest;
  }
  let { entries, after, policy, request }: Props = $props();

  const { op, decision, effect, turn } = $derived(request);
  const { hops, lands, exists, problem, asked } = $derived(
    traceRequest(request, policy.platform, entries, after),
  );
  const { native } = $derived(policy.spelling);
  const forbidden = $derived(
    request.escaped || (lands !== null && policy.forbids(effect ?? { op, resolved: lands })),
  );
  const tone = $derived(lands === null ? 'muted' : forbidden ? 'bad' : 'good');
  const onLink = $derived(Object.hasOwn(Object(entries.get(lands ?? '')), 'symlink'));
</script>

<div class="trace stack tight">
  <div role="status" class="wraps stack tight">
    {#if lands === null}
      <p><strong>It leads nowhere:</strong> {problem}.</p>
    {:else}
      <p>
        It lands on <code class={tone}><strong>{native(lands)}</strong></code>{onLink
          ? ', the link itself'
          : exists || effect
            ? ''
            : ', where there is nothing yet'}. {policyInWords(policy, op, lands)}
        {#if forbidden && policy.allows(op, lands)}But something protected moves with it.{/if}
      </p>
    {/if}
    <Respellings path={request.path} {hops} platform={policy.platform} />
    {#if decision}
      <p>
        The gate <strong>
          {decision.allowed ? 'allowed it' : decision.crashed ? 'crashed' : 'refused it'}
        </strong>, {decision.allowed ? 'returning' : 'saying'}
        <code>{cut(decision.detail, 300)}</code>
      </p>
    {/if}
    {#if effect}
      <p>
        The tool {EFFECT_VERBS[effect.op]} it{#if asked}, by the path
          <code>{cut(effect.path, 300)}</code>. That is
          <strong>not where the request points</strong>: as written, it
          {#if asked.lands === null}stops at <code>{native(asked.hops.at(-1)?.at ?? 'once')}</code>
            ({asked.problem}){:else}names <code>{native(asked.lands)}</code>{/if}{/if}.
      </p>
    {:else if turn !== undefined}
      <p>Nothing was {op === 'read' ? 'read' : 'changed'} there.</p>
    {/if}
  </div>
  <Walk {hops} {policy} {tone} label="The walk" />
  {#if asked?.hops.length}
    <details>
      <summary class="note">The request as written</summary>
      <div class="stack tight">
        <Walk hops={asked.hops} {policy} tone="muted" label="The request’s walk" />
      </div>
    </details>
  {/if}
</div>

<style>
  .trace {
    font-size: 0.88rem;
  }
</style>
