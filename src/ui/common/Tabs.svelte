<script lang="ts" module>
  export interface Tab {
    id: string;
    label: string;
    /** A short mark after the label, such as a count. */
    badge?: string;
  }
</script>

<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    tabs: Tab[];
    selected: string;
    /** Share the width equally. */
    even?: boolean;
  }
  let { label, tabs, selected = $bindable(), even = false }: Props = $props();

  const many = $derived(tabs.length > 8);

  /** Scrolls the row alone. scrollIntoView would also move a page that embeds this one. */
  function keepInView(tab: HTMLElement): () => void {
    // In the next frame, so that a screen is not laid out while it is still being built.
    const frame = requestAnimationFrame(() => {
      const { offsetLeft, offsetWidth, parentElement: row } = tab;
      const least = offsetLeft + offsetWidth - row!.clientWidth;
      row!.scrollLeft = Math.min(offsetLeft, Math.max(least, row!.scrollLeft));
    });
    return () => cancelAnimationFrame(frame);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const at = tabs.findIndex(({ id }) => id === selected);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    selected = tabs.at(next)!.id;
    [...event.currentTarget.parentElement!.querySelectorAll('button')].at(next)!.focus();
  }
</script>

<div class="tabs">
  <div class={{ even, many }} role="tablist" aria-label={label}>
    {#each tabs as tab (tab.id)}
      <button
        role="tab"
        aria-selected={tab.id === selected}
        tabindex={tab.id === selected ? 0 : -1}
        onclick={() => (selected = tab.id)}
        {onkeydown}
        {@attach tab.id === selected && keepInView}
      >
        {tab.label}{#if tab.badge}&nbsp;<span class="badge">{tab.badge}</span>{/if}
      </button>
    {/each}
  </div>
  {#if many}
    <span class="all note">
      <span aria-hidden="true">All {tabs.length}</span><Icon name="down" />
      <select aria-label="All tabs" bind:value={selected}>
        {#each tabs as { id, label } (id)}<option value={id}>{label}</option>{/each}
      </select>
    </span>
  {/if}
</div>

<style>
  .tabs {
    display: flex;
    flex: none;
    box-shadow: inset 0 -1px var(--line);
  }
  [role='tablist'] {
    position: relative;
    display: flex;
    flex: 1;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  button {
    gap: 0;
    min-height: 2.4rem;
    padding: 0 0.6rem;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: 0.87rem;
    outline-offset: -3px;
  }
  .even button {
    flex: 1;
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
  .badge {
    color: var(--muted);
    font-size: 0.72rem;
    font-weight: 400;
  }
  .all {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    padding-inline: 0.6rem;
    border-left: 1px solid var(--line);
  }
  .all:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -3px;
  }
  /* The browser's own list, behind a label that takes less room than a name. */
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  @media (min-width: 981px) {
    [role='tablist']:not(.many) {
      flex-wrap: wrap;
    }
  }
</style>
