<script lang="ts">
  import type { Call, ReplyOrError } from '../../../models/model.ts';
  import type { Agent } from '../../../scenario/agent.ts';
  import type { Replay, Setup } from '../../../scenario/scenario.ts';
  import CallFields from './CallFields.svelte';
  import DeliveryFields from './DeliveryFields.svelte';
  import ErrorFields from './ErrorFields.svelte';
  import ListForm from './ListForm.svelte';
  import { kindSwitcher } from './lists.ts';
  import { getRemoval } from './removal.ts';
  import Text from './Text.svelte';

  let {
    agent,
    model,
    onchange,
  }: { agent: Agent; model: Setup['model']; onchange(model: Setup['model']): void } = $props();

  const sample = $derived<Call>({ tool: '', args: {}, ...agent.sampleCalls[0] });
  const blanks = $derived<Record<string, ReplyOrError>>({
    tool: { action: 'tool', ...sample },
    tools: { action: 'tools', calls: [sample, sample] },
    error: { action: 'error', status: 429 },
    finish: { action: 'finish', text: 'Done.' },
    raw: '',
  });
  // So that a look at the mock does not throw the replay away.
  let setAside: Replay | undefined;

  const removing = getRemoval();
  const switchKind = kindSwitcher<ReplyOrError>();
  const kindOf = (reply: ReplyOrError): string =>
    typeof reply === 'string' ? 'raw' : reply.action;

  function choose(kind: string): void {
    if (model.kind === 'replay') setAside = model;
    if (kind === 'mock') removing('The mock has replaced the replay.', () => onchange({ kind }));
    else onchange(setAside ?? { kind: 'replay', replies: [blanks.tool!, blanks.finish!] });
  }
</script>

<select
  aria-label="Replies come from"
  value={model.kind}
  onchange={({ currentTarget }) => choose(currentTarget.value)}
>
  <option value="mock">The mock, which follows rules</option>
  <option value="replay">A replay: fixed replies, in order</option>
</select>
{#if model.kind === 'replay'}
  <ListForm
    noun="reply"
    items={model.replies}
    blank={() => blanks.tool!}
    onchange={(replies) => onchange({ ...model, kind: 'replay', replies })}
  >
    {#snippet fields(reply, set, name)}
      <select
        aria-label="Kind of {name}"
        value={kindOf(reply)}
        onchange={({ currentTarget }) =>
          removing(`Changed the kind of ${name}.`, () =>
            set(
              switchKind(
                name,
                [kindOf(reply), reply],
                currentTarget.value,
                blanks[currentTarget.value]!,
              ),
            ),
          )}
      >
        <option value="tool">Call a tool</option>
        <option value="tools">Call several tools</option>
        <option value="finish">Finish</option>
        <option value="error">Fail with an error</option>
        <option value="raw">Raw text</option>
      </select>
      {#if typeof reply === 'string'}
        <Text label="Text of {name}" lines mono value={reply} onchange={set} />
      {:else if reply.action === 'finish'}
        <Text
          label="Text of {name}"
          lines
          value={reply.text}
          onchange={(text) => set({ ...reply, text })}
        />
      {:else if reply.action === 'error'}
        <ErrorFields {reply} of={name} onchange={set} />
      {:else if reply.action === 'tools'}
        <ListForm
          noun="call"
          of={name}
          items={reply.calls}
          blank={() => sample}
          onchange={(calls) => set({ ...reply, calls })}
        >
          {#snippet fields(call, onchange, name)}<CallFields {call} {name} {onchange} />{/snippet}
        </ListForm>
      {:else}
        <CallFields call={reply} {name} onchange={(call) => set({ ...reply, ...call })} />
      {/if}
      {#if typeof reply !== 'string'}
        <DeliveryFields
          delivery={reply}
          isError={reply.action === 'error'}
          of={name}
          onchange={(changes) => set({ ...reply, ...changes })}
        />
      {/if}
    {/snippet}
  </ListForm>
{/if}
