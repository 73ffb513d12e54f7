<script lang="ts">
  import { untrack } from 'svelte';
  import type { Files } from '../../core/files.ts';
  import { entriesOf } from '../../disk/journal.ts';
  import { Policy } from '../../disk/policy.ts';
  import { treeOf } from '../../disk/trace.ts';
  import type { Finding } from '../../gauntlet/report.ts';
  import { findingScenario } from '../../scenario/finding-scenario.ts';
  import { encodeLink } from '../../scenario/link.ts';
  import { findingsTest } from '../../take-home/finding-test.ts';
  import CopyBox from '../common/CopyBox.svelte';
  import Dialog from '../common/Dialog.svelte';
  import DiskTree from '../world/DiskTree.svelte';
  import PathTrace from '../world/PathTrace.svelte';

  interface Props {
    finding: Finding;
    files: Files;
    makesParents: boolean;
  }
  let { finding: latest, files, makesParents }: Props = $props();

  // Each progress message brings a new copy of the same case, which is not worth drawing again.
  const identity = $derived(JSON.stringify([latest.kind, latest.gateCase, latest.isShrunk]));
  const finding = $derived.by(() => (void identity, untrack(() => latest)));
  const { world, gateCase, judgement } = $derived(finding);
  const entries = $derived(entriesOf(world.disk));
  const policy = $derived(Policy.on(treeOf(entries, world.platform), world));
  const link = $derived(encodeLink(findingScenario(finding, files, makesParents)));
  /** The path that was opened, when that is not where the request lands. */
  const stray = $derived.by(() => {
    const { returned, reached, lands, forbidden } = judgement;
    if (returned !== undefined) return reached === lands ? undefined : returned;
    return forbidden?.resolved === lands ? undefined : forbidden?.path;
  });
  const written = $derived([
    ...world.policy.map((rule) => JSON.stringify(rule)),
    ...(world.closed?.length ? [`closed: ${JSON.stringify(world.closed)}`] : []),
  ]);
  let copying = $state(false);
  let showsDisk = $state(false);
</script>

<PathTrace {entries} {policy} request={gateCase} />
{#if stray !== undefined}
  {const did = $derived(judgement.forbidden?.op ?? gateCase.op)}
  <h5 class="eyebrow">
    And the path that the gate {judgement.returned === undefined ? 'used' : 'returned'}
  </h5>
  <PathTrace
    {entries}
    {policy}
    request={{ op: did === 'read' || did === 'list' ? 'read' : 'write', path: stray }}
  />
{/if}
<details bind:open={showsDisk}>
  <summary class="note">The whole disk, and the policy as written</summary>
  {#if showsDisk}
    <DiskTree start={entries} now={entries} {policy} secrets={[]} />
    <pre class="block">{written.join('\n')}</pre>
  {/if}
</details>
<div class="row">
  <a class="button small" href="#/s/{link}" target="_blank">Open as a scenario</a>
  <button class="small" onclick={() => (copying = true)}>Copy as a Vitest test</button>
</div>

{#if copying}
  <Dialog title="This finding as a test" wide onclose={() => (copying = false)}>
    <p class="muted">
      Save it beside gate.ts. It builds the same disk in a temporary folder, changes nothing outside
      that, and fails until the gate is mended.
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
  h5 {
    margin: 0;
  }
</style>
