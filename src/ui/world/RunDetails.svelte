<!-- The tabs under the picture of the loop. -->
<script lang="ts">
  import type { Agent } from '../../scenario/agent.ts';
  import Await from '../common/Await.svelte';
  import Tabs from '../common/Tabs.svelte';
  import type { WorldView } from './world-view.svelte.ts';

  interface Props {
    agent: Agent;
    view: WorldView;
    /** The height that the timeline may take, in pixels. */
    room: number;
    onreveal(selector: string): void;
  }
  let { agent, view, room, onreveal }: Props = $props();

  const { run, running, hasDisk } = $derived(view);
  const transcript = $derived(run?.transcript);
  const printed = $derived(transcript?.console.length ?? 0);
  const tabs = $derived([
    { id: 'timeline', label: 'Timeline' },
    ...(hasDisk ? [{ id: 'trace', label: 'Path trace' }] : []),
    { id: 'console', label: 'Console', badge: printed ? String(printed) : undefined },
    { id: 'log', label: 'Log' },
  ]);

  $effect(() => {
    if (!view.isTimed || view.timed) return;
    // The timeline says so if this cannot be loaded.
    import('./timed/parts.ts').then(
      ({ TimedView }) => (view.timed = new TimedView(view, () => agent)),
      () => {},
    );
  });
</script>

<Tabs label="Details" {tabs} bind:selected={view.tab} />
<div class="stack" role="tabpanel" aria-label={tabs.find(({ id }) => id === view.tab)?.label}>
  {#if view.tab === 'trace'}
    <Await promise={import('./TraceTab.svelte')}>
      {#snippet children(trace)}<trace.default {view} />{/snippet}
    </Await>
  {:else if view.tab !== 'timeline'}
    <Await promise={import('./run-parts.ts')}>
      {#snippet children({ Output })}<Output isLog={view.tab === 'log'} {transcript} />{/snippet}
    </Await>
  {:else if run}
    <Await promise={import('./run-parts.ts')}>
      {#snippet children({ Timeline })}
        <!-- The list has followed the run to its end, and now starts afresh. -->
        {#key running}
          <Timeline {agent} {view} {room} {onreveal} />{/key}
      {/snippet}
    </Await>
  {:else}
    <p class="note">Each step of a run appears here.</p>
  {/if}
</div>

<style>
  [role='tabpanel'] {
    padding-top: 0.5rem;
  }
</style>
