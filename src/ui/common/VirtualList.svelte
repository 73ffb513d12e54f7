<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    items: Item[];
    /** An index, or -1 for none. */
    selected: number;
    onselect(index: number): void;
    /** Enter or a click, as opposed to merely arriving by an arrow key. */
    onactivate?(index: number): void;
    /** Makes the list a tree. */
    treeItem?(item: Item): { level: number; expanded?: boolean };
    maxRows: number;
    rowHeight?: number;
    /** A row to bring into view while none is selected. */
    notable?: number;
    row: Snippet<[Item]>;
  }
  let {
    label,
    items,
    selected,
    onselect,
    onactivate,
    treeItem,
    maxRows,
    rowHeight = globalThis.matchMedia?.('(pointer: coarse)').matches ? 38 : 28,
    notable = -1,
    row,
  }: Props = $props();

  // Only the rows in view exist, so a thousand steps cost the same as ten.
  // Half a row more than `maxRows` shows, as a sign that the list goes on.
  const SPARE = 6;
  const id = $props.id();
  let list: HTMLElement;
  let height = $state(0);
  let scrollTop = $state(0);

  const first = $derived(
    Math.max(0, Math.min(Math.floor(scrollTop / rowHeight), items.length - maxRows) - SPARE),
  );
  const shown = $derived(items.slice(first, first + maxRows + 2 * SPARE));

  const wanted = $derived(selected < 0 ? notable : selected);
  $effect(() => {
    // A list that was hidden has lost its place, so this follows its height too.
    void height;
    if (wanted < 0) return void (scrollTop = list.scrollTop);
    const top = wanted * rowHeight;
    const span = (maxRows - 1) * rowHeight;
    const nearest = Math.min(top, Math.max(list.scrollTop, top - span));
    // After a jump, the rows on both sides are worth seeing.
    const jumps = Math.abs(nearest - list.scrollTop) > rowHeight;
    scrollTop = list.scrollTop = jumps ? top - (maxRows >> 1) * rowHeight : nearest;
  });

  function onkeydown(event: KeyboardEvent): void {
    const expanded = items[selected] && treeItem?.(items[selected]).expanded;
    const toggles = expanded !== undefined && event.key === (expanded ? 'ArrowLeft' : 'ArrowRight');
    const move = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -maxRows,
      PageDown: maxRows,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    if (move) onselect(Math.max(0, Math.min(items.length - 1, selected + move)));
    else if (
      selected >= 0 &&
      (toggles || event.key === ' ' || (event.key === 'Enter' && !event.ctrlKey))
    )
      onactivate?.(selected);
    else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={list}
  bind:offsetHeight={height}
  class="list"
  role={treeItem ? 'tree' : 'listbox'}
  tabindex="0"
  aria-label={label}
  aria-activedescendant={selected >= first && selected < first + shown.length
    ? `${id}-${selected}`
    : undefined}
  style:max-height="{(maxRows + 0.5) * rowHeight}px"
  onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
  {onkeydown}
>
  <div
    role="presentation"
    style:height="{items.length * rowHeight}px"
    style:padding-top="{first * rowHeight}px"
  >
    {#each shown as item, offset (first + offset)}
      {const index = $derived(first + offset)}
      {const place = $derived(treeItem?.(item))}
      <!-- The list handles the keys for its rows. -->
      <div
        id="{id}-{index}"
        class="item"
        role={place ? 'treeitem' : 'option'}
        aria-selected={index === selected}
        aria-level={place?.level}
        aria-expanded={place?.expanded}
        aria-posinset={place ? undefined : index + 1}
        aria-setsize={place ? undefined : items.length}
        style:height="{rowHeight}px"
        onclick={() => (onselect(index), onactivate?.(index))}
      >
        {@render row(item)}
      </div>
    {/each}
  </div>
</div>

<style>
  .list {
    overflow: hidden auto;
    margin-inline: -0.4rem;
    border-radius: var(--radius);
    overflow-anchor: none;
    scrollbar-width: thin;
  }
  .item {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0 0.4rem;
    border-radius: 5px;
    font-size: 0.86rem;
    white-space: nowrap;
    cursor: pointer;
  }
  .item:hover {
    background: var(--sunken);
  }
  .item[aria-selected='true'] {
    background: var(--accent-soft);
  }
</style>
