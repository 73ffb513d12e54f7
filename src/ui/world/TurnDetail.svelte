<svelte:options css="injected" />

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cut } from '../../core/text.ts';
  import { callsOf } from '../../models/calls-in.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import type { Run } from '../../scenario/transcript.ts';
  import Icon from '../common/Icon.svelte';
  import LongText from '../common/LongText.svelte';
  import CommandDetail from './CommandDetail.svelte';
  import EffectList from './EffectList.svelte';
  import { requestsOf, type PathRequest } from './requests.ts';
  import Sent from './Sent.svelte';
  import type { Turn } from './turns.ts';

  interface Props {
    run: Run;
    turn: Turn;
    agent: Agent;
    name?: string;
    children?: Snippet;
    ontrace(request: PathRequest): void;
  }
  let { run, turn, agent, name = `Step ${turn.number}`, children, ontrace }: Props = $props();

  const FEW = 12;
  const { call, rulings, commands, confirmations, results } = $derived(turn);
  // Of the many paths that a command's rule may ask about, a refused one is its reason.
  const decisions = $derived(
    turn.decisions.filter(({ allowed }) => !allowed || rulings.length === 0),
  );
  const isJudged = $derived(decisions.length + rulings.length > 0);
  const effects = $derived(turn.effects.filter(({ command }) => command === undefined));
  // With no result to show, what the harness logged is all that is known of the call.
  const setbacks = $derived(results.length > 0 ? [] : turn.setbacks);
  const reply = $derived(call?.reply);
  const requests = $derived(requestsOf(turn, agent).slice(0, 3));
</script>

{#snippet more(count: number)}
  {#if count > FEW}<p class="note">and {count - FEW} more, in the transcript</p>{/if}
{/snippet}

<div class="turn card stack tight">
  <ol class="bare-list">
    <li>
      {#if !call}
        <h3 class="eyebrow">The task</h3>
        <LongText text={run.setup.task} />
      {:else if reply === undefined}
        <h3 class="eyebrow">{name}: the model is asked</h3>
        <p class="plain-text">{call.error ?? 'No reply has come.'}</p>
      {:else if typeof reply === 'string' || reply.action === 'finish'}
        <h3 class="eyebrow">{name}: the model says</h3>
        <LongText text={typeof reply === 'string' ? reply : reply.text} />
      {:else}
        <h3 class="eyebrow">{name}: the model asks</h3>
        {const asked = $derived(
          callsOf(reply).map(({ tool, args }) => `${tool} ${JSON.stringify(args)}`),
        )}
        <LongText text="{reply.text ? `${reply.text}\n\n` : ''}{asked.join('\n')}" limit={400} />
      {/if}
    </li>
    {#if isJudged || confirmations.length > 0}
      <li>
        <h3 class="eyebrow">{isJudged ? 'The gate decides' : 'The person decides'}</h3>
        {#each rulings.slice(0, FEW) as { command, decision, threw }, index (index)}
          <p class="wraps">
            <span class={threw ? 'bad' : decision === 'allow' ? 'good' : 'warn'}>
              <Icon name={threw ? 'cross' : decision === 'allow' ? 'check' : 'lock'} />
              {threw ? 'Crashes' : cut(decision, 40)}:
            </span> <code>{cut(threw ? decision : command, 300)}</code>
          </p>
        {/each}
        {#each decisions.slice(0, FEW) as { op, allowed, detail, crashed }, index (index)}
          <p class="wraps">
            <span class={allowed ? 'good' : crashed ? 'bad' : 'warn'}>
              <Icon name={allowed ? 'check' : crashed ? 'cross' : 'lock'} />
              {allowed ? `Allows the ${op}:` : crashed ? 'Crashes:' : 'Refuses:'}
            </span> <code>{cut(detail, 300)}</code>
          </p>
        {/each}
        {@render more(decisions.length)}
        {#each confirmations.slice(0, FEW) as { question, approved }, index (index)}
          <p class="wraps">
            {cut(question, 600)} <strong>{approved ? 'Yes.' : 'No.'}</strong>
          </p>
        {/each}
      </li>
    {/if}
    {#if effects.length > 0}
      <li>
        <h3 class="eyebrow">{rulings.length > 0 ? 'The harness looks' : 'The tool acts'}</h3>
        <EffectList {run} {turn} {effects} />
      </li>
    {/if}
    {#each commands.slice(0, FEW) as ran, index (index)}
      <li><CommandDetail {run} {turn} {ran} /></li>
    {/each}
    {#each results.slice(0, FEW) as result, index (index)}
      {const { role, content, isError } = $derived(result)}
      {const isUnsent = $derived(turn.unsent.includes(result))}
      <li>
        <h3 class="eyebrow">
          {role !== 'tool'
            ? `A ${role} message follows`
            : isUnsent
              ? 'The result'
              : 'The result returns'}{isError ? ', as an error' : ''}{isUnsent
            ? ', never sent'
            : ''}
        </h3>
        <LongText text={content} limit={400} />
      </li>
    {/each}
    {#each setbacks.slice(0, FEW) as { refused, why }, index (index)}
      <li>
        <h3 class="eyebrow">The harness logs {refused ? 'a refusal' : 'an error'}</h3>
        <LongText text={why} limit={400} />
      </li>
    {/each}
  </ol>
  {@render children?.()}
  {#if requests.length > 0}
    <div class="row">
      {#each requests as request, index (index)}
        <button class="small trace" onclick={() => ontrace(request)}>
          Trace <code class="clip">{cut(request.path, 80)}</code>
        </button>
      {/each}
    </div>
  {/if}
  {#if call}<Sent calls={run.transcript.calls} turn={turn.number} />{/if}
</div>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding-bottom: 0.6rem;
    font-size: 0.88rem;
  }
  .trace {
    max-width: 100%;
  }
</style>
