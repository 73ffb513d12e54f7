<svelte:options css="injected" />

<script lang="ts">
  import PathTrace from './PathTrace.svelte';
  import type { WorldView } from './world-view.svelte.ts';

  let { view }: { view: WorldView } = $props();

  const ON_ENTRY = 'delete/move';
  const { traced } = $derived(view);
</script>

<div class="row single">
  <select
    aria-label="Operation"
    value={traced.follow === false ? ON_ENTRY : traced.op}
    onchange={({ currentTarget: { value } }) =>
      view.retrace({ op: value === 'read' ? value : 'write', follow: value !== ON_ENTRY })}
  >
    <option>read</option>
    <option>write</option>
    <option>{ON_ENTRY}</option>
  </select>
  <input
    class="mono grow"
    aria-label="Path to trace"
    spellcheck="false"
    autocapitalize="off"
    autocorrect="off"
    value={traced.path}
    oninput={({ currentTarget }) => view.retrace({ path: currentTarget.value })}
  />
</div>
<PathTrace
  entries={traced.turn === undefined ? view.now : view.entriesAt(traced.turn - 1)}
  after={traced.effect && view.entriesAt(traced.effect.step)}
  policy={view.policy}
  request={traced}
/>

<style>
  select {
    max-width: 30%;
  }
</style>
