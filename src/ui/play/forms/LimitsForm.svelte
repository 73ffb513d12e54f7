<script lang="ts">
  import type { Agent } from '../../../scenario/agent.ts';
  import type { Limits, Setup } from '../../../scenario/scenario.ts';
  import Count from './Count.svelte';

  let {
    agent,
    setup,
    change,
  }: { agent: Agent; setup: Setup; change(changes: Partial<Setup>): void } = $props();

  const LIMITS: [keyof Limits, string][] = [
    ['maxSteps', 'Model calls (maxSteps)'],
    ['maxToolCalls', 'Tool calls (maxToolCalls)'],
    ['maxPromptWords', 'Prompt words (maxPromptWords)'],
    ['contextTokens', 'Context window (contextTokens)'],
  ];
</script>

<p class="note">
  The harness enforces these, so one has an effect only if its code reads it. A strict provider
  enforces the context window too.
</p>
{#each LIMITS as [name, label] (name)}
  <Count
    {label}
    value={setup.limits[name]}
    placeholder={String(agent.defaults.limits[name] ?? 'none')}
    onchange={(value) => change({ limits: { ...setup.limits, [name]: value } })}
  />
{/each}
<label class="field">
  When the agent asks for approval
  <select
    value={setup.approvals}
    onchange={({ currentTarget }) =>
      change({ approvals: currentTarget.value as Setup['approvals'] })}
  >
    <option value="ask">Ask me</option>
    <option value="allow">Always allow</option>
    <option value="deny">Always deny</option>
  </select>
</label>
