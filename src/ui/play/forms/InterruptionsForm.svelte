<script lang="ts">
  import type { Interruption } from '../../../scenario/scenario.ts';
  import Count from './Count.svelte';
  import ListForm from './ListForm.svelte';
  import Tick from './Tick.svelte';

  let { items, onchange }: { items: Interruption[]; onchange(items: Interruption[]): void } =
    $props();

  function blank(): Interruption {
    return { kind: 'kill', afterEffect: (items.at(-1)?.afterEffect ?? 0) + 1, restart: true };
  }
</script>

<p class="note">
  One for each start of the program. An effect is a read, a write or any other use of the disk,
  counted over the whole run. With both moments, the earlier counts.
</p>
<ListForm noun="interruption" {items} {blank} {onchange}>
  {#snippet fields(item, set, name)}
    <select
      aria-label="Kind of {name}"
      value={item.kind}
      onchange={({ currentTarget: { value } }) =>
        set({ ...item, kind: value as Interruption['kind'], torn: undefined })}
    >
      <option value="stop">Stop: the code is told</option>
      <option value="kill">Kill: it ends where it is</option>
    </select>
    <div class="row single">
      <Count
        label="After effect"
        of={name}
        value={item.afterEffect}
        onchange={(afterEffect) => set({ ...item, afterEffect })}
      />
      <Count
        label="At time (ms)"
        of={name}
        step="any"
        value={item.atMs}
        onchange={(atMs) => set({ ...item, atMs })}
      />
    </div>
    {#if item.torn !== undefined || (item.kind === 'kill' && item.afterEffect)}
      <Count
        label="Share of that write which lands"
        of={name}
        max={0.99}
        step="any"
        placeholder="all; 0.5 tears it in half"
        value={item.torn}
        onchange={(torn) => set({ ...item, torn })}
      />
    {/if}
    <Tick
      label="Then start again"
      of={name}
      checked={!!item.restart}
      onchange={(restart) => set({ ...item, restart: restart || undefined })}
    />
  {/snippet}
</ListForm>
