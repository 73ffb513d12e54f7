<script lang="ts">
  import { untrack } from 'svelte';
  import type { Call, Delivery, ErrorReply, ReplyOrError } from '../../models/model.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import type { Run } from '../../scenario/transcript.ts';
  import DeliveryFields from '../play/forms/DeliveryFields.svelte';
  import ErrorFields from '../play/forms/ErrorFields.svelte';
  import Heard from './Heard.svelte';
  import { ANSWER, FAIL, Move, RAW, type Draft } from './move.svelte.ts';
  import MoveFields from './MoveFields.svelte';

  interface Props {
    agent: Agent;
    run: Run;
    /** The tools that the harness offered; none in a text protocol. */
    offered: string[];
    draft: Draft;
    onreply(reply: ReplyOrError): void;
  }
  let { agent, run, offered, draft, onreply }: Props = $props();

  const samples = $derived(agent.sampleCalls);
  const tools = $derived.by(() => {
    const known = samples.map(({ tool }) => tool);
    if (offered.length === 0) return [...new Set(known)];
    return [...new Set([...known.filter((tool) => offered.includes(tool)), ...offered])];
  });
  const move = new Move(
    () => ({ samples, choices: [...tools, ANSWER, RAW, FAIL] }),
    untrack(() => draft),
  );
  /** The further calls of a batch. */
  let more = $state.raw<Move[]>([]);
  let error = $state.raw<ErrorReply>({ action: 'error', status: 429 });
  let delivery = $state.raw<Delivery>({});
  let adder = $state<HTMLElement>();

  const reply = $derived.by((): ReplyOrError => {
    if (move.choice === FAIL) return error;
    if (move.choice === RAW) return move.textOf('text');
    if (move.choice === ANSWER) {
      const text = move.textOf('text');
      return agent.formatReply?.({ answer: text }, run.setup) ?? { action: 'finish', text };
    }
    const { step, raw } = run.transcript.calls.at(-1) ?? {};
    // A harness that takes batches tells their results apart by id.
    const calls = [move, ...more].map(({ call }, index): Call =>
      raw || more.length > 0 ? { ...call, id: `call_${step}_${index + 1}` } : call,
    );
    return (
      agent.formatReply?.(move.call, run.setup) ??
      (more.length > 0 ? { action: 'tools', calls } : { action: 'tool', ...calls[0]! })
    );
  });
  const action = $derived(typeof reply === 'string' ? 'raw' : reply.action);

  function send(event: SubmitEvent): void {
    event.preventDefault();
    const { delayMs, cutOff } = delivery;
    onreply(
      typeof reply === 'string'
        ? reply
        : { ...reply, ...(delayMs && { delayMs }), ...(cutOff && { cutOff }) },
    );
    [more, delivery] = [[], {}];
  }

  function remove(extra: Move): void {
    more = more.filter((other) => other !== extra);
    adder?.focus();
  }
</script>

<form class="stack tight" onsubmit={send}>
  <h2>You are the model</h2>
  <Heard {run} />
  <MoveFields {move} />
  {#if action === 'error'}
    <ErrorFields reply={error} onchange={(next) => (error = next)} />
  {:else if action === 'tool' || action === 'tools'}
    {#each more as extra, index (extra)}
      <MoveFields move={extra} of="call {index + 2}" />
      <div>
        <button type="button" class="quiet small" onclick={() => remove(extra)}>
          Remove call {index + 2}
        </button>
      </div>
    {/each}
    <div>
      <button
        type="button"
        class="small"
        bind:this={adder}
        onclick={() => (more = [...more, new Move(() => ({ samples, choices: tools }))])}
      >
        Add a call to this reply
      </button>
    </div>
  {/if}
  {#if action !== 'raw'}
    <DeliveryFields
      {delivery}
      isError={action === 'error'}
      onchange={(changes) => (delivery = { ...delivery, ...changes })}
    />
  {/if}
  <div><button class="primary">Send</button></div>
</form>
