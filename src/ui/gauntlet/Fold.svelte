<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Where the reader's choice is kept, under `key`. */
    chosen: Map<string, boolean>;
    key: string;
    /** Whether it is open until the reader chooses. */
    usually?: boolean;
    summary: Snippet;
    /** Told whether it is open, so that what is costly can wait. */
    children: Snippet<[boolean]>;
  }
  let { chosen, key, usually = false, summary, children }: Props = $props();

  const open = $derived(chosen.get(key) ?? usually);
</script>

<details bind:open={() => open, (value) => value !== open && chosen.set(key, value)}>
  <summary>{@render summary()}</summary>
  <div class="stack">{@render children(open)}</div>
</details>

<style>
  div {
    padding: 0.3rem 0 0.5rem;
  }
</style>
