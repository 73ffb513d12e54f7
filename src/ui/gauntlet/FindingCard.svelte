<script lang="ts">
  import { untrack } from 'svelte';
  import type { Files } from '../../core/files.ts';
  import { cut } from '../../core/text.ts';
  import { entriesOf } from '../../disk/journal.ts';
  import { Policy } from '../../disk/policy.ts';
  import { treeOf } from '../../disk/trace.ts';
  import { describeJudgement } from '../../gauntlet/describe.ts';
  import type { Finding } from '../../gauntlet/report.ts';
  import { findingScenario } from '../../scenario/finding-scenario.ts';
  import { encodeLink } from '../../scenario/link.ts';
  import { findingsTest } from '../../take-home/finding-test.ts';
  import FailureFacts from '../bench/FailureFacts.svelte';
  import CopyBox from '../common/CopyBox.svelte';
  import Dialog from '../common/Dialog.svelte';
  import DiskTree from '../world/DiskTree.svelte';
  import PathTrace from '../world/PathTrace.svelte';

  interface Props {
    finding: Finding;
    files: Files;
    makesParents: boolean;
    startOpen: boolean;
  }
  let { finding, files, makesParents, startOpen }: Props = $props();

  let open = $state(untrack(() => startOpen));
  let copying = $state(false);
  const { kind, world, gateCase, judgement } = $derived(finding);
  const entries = $derived(entriesOf(world.disk));
  const policy = $derived(Policy.on(treeOf(entries, world.platform), world));
  const strayed = $derived(
    judgement.returned !== undefined && judgement.reached !== judgement.lands,
  );
</script>

<details class="card" bind:open>
  <summary>
    <strong>{kind}</strong>
    <span class="request mono muted wraps">
      {gateCase.op}
      {cut(JSON.stringify(gateCase.path), 90)}
    </span>
  </summary>
  {#if open}
    <div class="stack">
      <FailureFacts {...describeJudgement(gateCase, judgement)} />
      <PathTrace {entries} {policy} request={gateCase} />
      {#if strayed}
        <h4 class="eyebrow">And the path that the gate returned</h4>
        <PathTrace {entries} {policy} request={{ op: gateCase.op, path: judgement.returned! }} />
      {/if}
      <details>
        <summary class="note">The whole disk, and the policy as written</summary>
        <DiskTree start={entries} now={entries} {policy} secrets={[]} />
        <pre class="block">{world.policy.map((rule) => JSON.stringify(rule)).join('\n')}</pre>
      </details>
      <div class="row">
        <a
          class="button small"
          href="#/s/{encodeLink(findingScenario(finding, files, makesParents))}"
          target="_blank"
        >
          Open as a scenario
        </a>
        <button class="small" onclick={() => (copying = true)}>Copy as a Vitest test</button>
      </div>
    </div>
  {/if}
</details>

{#if copying}
  <Dialog title="This finding as a test" wide onclose={() => (copying = false)}>
    <p class="muted">
      It builds the same disk in a temporary folder, and fails until the gate is fixed. It opens
      none of the paths that your gate returns.
    </p>
    <CopyBox
      label="gate.test.ts"
      text={findingsTest([finding], makesParents)}
      action="Copy the test"
      rows={16}
    />
  </Dialog>
{/if}

<style>
  .card {
    padding: 0.35rem 0.7rem;
    font-size: 0.9rem;
  }
  .stack {
    padding: 0.4rem 0;
  }
  strong {
    font-weight: 600;
  }
  .request {
    display: block;
    font-size: 0.78rem;
  }
  h4 {
    margin: 0;
  }
</style>
