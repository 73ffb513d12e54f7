<script lang="ts">
  import { untrack } from 'svelte';
  import { withModelAnswer } from '../../course/open-step.ts';
  import type { Setup } from '../../scenario/scenario.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import type { ShownRun } from '../bench/live-run.ts';
  import Notice from '../common/Notice.svelte';
  import World from '../world/World.svelte';
  import type { Draft } from './draft.svelte.ts';
  import { possibleDisk } from './half-made.ts';

  interface Props {
    draft: Draft;
    bench: Bench;
    /** Runs are on the model answer. */
    answering: boolean;
    onreplay(replay: Setup): void;
  }
  let { draft, bench, answering, onreplay }: Props = $props();

  const { agent } = $derived(draft);
  const setup = $derived(answering ? withModelAnswer(draft.openStep) : draft.setup);
  const { disk, policy, secrets, notes, readable } = $derived(setup);
  const drawn = $derived(possibleDisk(disk));
  const scene = $derived(JSON.stringify([agent.id, disk, policy, secrets, notes, readable]));

  /** The last run that somebody typed or paid for, and the scene in which it began. */
  let costly = $state.raw<{ run: ShownRun; scene: string } | null>(null);
  const isShown = $derived(costly?.run.setup === bench.shown?.run.setup);

  $effect(() => {
    const run = bench.shown?.run;
    // A table keeps its own runs.
    if (!run?.repliedBy || 'cell' in run) return;
    untrack(() => (costly = { run, scene: isShown ? costly!.scene : scene }));
  });
  // The pane should show the disk that is being edited, not that of an old run. Only a costly one goes on.
  $effect(() => {
    void scene;
    untrack(() =>
      bench.runStatus === 'running' && bench.shown && !isShown ? bench.reset() : bench.clear(),
    );
  });
</script>

{#if costly && costly.run.setup.agent === agent.id}
  {const { run } = $derived(costly)}
  {#if !isShown && !bench.busy}
    <Notice banner>
      Your {run.repliedBy === 'you' ? 'Be the model run' : `run on ${run.repliedBy}`} is set aside until
      you leave this page.
      {#snippet actions()}
        <button class="small" onclick={() => bench.show(run)}>Show it again</button>
      {/snippet}
    </Notice>
  {:else if isShown && costly.scene !== scene}
    <Notice banner tone="warn">This run has the scenario as it was before your change.</Notice>
  {/if}
{/if}
<World {bench} {agent} setup={{ ...setup, disk: drawn }} {onreplay} />
