<svelte:options css="injected" />

<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import Icon from '../../common/Icon.svelte';
  import { getRemoval } from './removal.ts';

  interface Props {
    /** What one item is called, in lower case. */
    noun: string;
    /** What the list belongs to, when it is inside another: "reply 2". */
    of?: string;
    items: Item[];
    blank(): Item;
    onchange(items: Item[]): void;
    /** For items that are keyed: a removed one as it can go back, now that its key may be taken. */
    returning?(item: Item): Item;
    /** Given an item, a way to replace it, and its name, such as "rule 2". */
    fields: Snippet<[Item, (item: Item) => void, string]>;
  }
  let { noun, of, items, blank, onchange, returning = (item) => item, fields }: Props = $props();

  const PAGE = 25;
  let page = $state(0);
  const pages = $derived(Math.max(1, Math.ceil(items.length / PAGE)));
  const first = $derived(Math.min(page, pages - 1) * PAGE);
  let removed = $state.raw<{ item: Item; index: number }[]>([]);
  const removing = getRemoval();
  const nameOf = (index: number): string => `${noun} ${index + 1}${of ? ` of ${of}` : ''}`;

  function remove(index: number): void {
    removed = [...removed, { item: items[index]!, index }];
    removing(`Removed ${nameOf(index)}.`, () => onchange(items.toSpliced(index, 1)));
  }

  function putBack(): void {
    const { item, index } = removed.at(-1)!;
    removed = removed.slice(0, -1);
    onchange(items.toSpliced(index, 0, returning(item)));
  }
</script>

{#each items.slice(first, first + PAGE) as item, offset (first + offset)}
  {const index = $derived(first + offset)}
  <div class="item">
    <div class="stack tight grow">
      {@render fields(item, (next) => onchange(items.with(index, next)), nameOf(index))}
    </div>
    <button class="quiet small" aria-label="Remove {nameOf(index)}" onclick={() => remove(index)}>
      <Icon name="cross" />
    </button>
  </div>
{/each}
<div class="row">
  <button
    class="small"
    aria-label={of && `Add ${noun} to ${of}`}
    onclick={() => ((page = Math.floor(items.length / PAGE)), onchange([...items, blank()]))}
  >
    <Icon name="plus" />Add {noun}
  </button>
  {#if removed.length > 0}<button class="quiet small" onclick={putBack}>
      Put back the removed {noun}
    </button>{/if}
  {#if pages > 1}
    <label class="choice">
      Page <input
        type="number"
        min="1"
        max={pages}
        value={first / PAGE + 1}
        oninput={({ currentTarget }) =>
          (page = Math.max(0, (currentTarget.valueAsNumber || 1) - 1))}
      />
      of {pages}
    </label>
  {/if}
</div>

<style>
  .item {
    display: flex;
    align-items: start;
    gap: 0.2rem;
    padding-left: 0.6rem;
    border-left: 2px solid var(--line);
  }
</style>
