<script lang="ts" module>
  export interface Tab {
    id: string;
    label: string;
    /** A short mark after the label, such as a count. */
    badge?: string;
  }
</script>

<script lang="ts">
  interface Props {
    label: string;
    tabs: Tab[];
    selected: string;
    /** Share the width equally. */
    even?: boolean;
  }
  let { label, tabs, selected = $bindable(), even = false }: Props = $props();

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

<div class={{ even, many: tabs.length > 8 }} role="tablist" aria-label={label}>
  {#each tabs as tab (tab.id)}
    <button
      role="tab"
      aria-selected={tab.id === selected}
      tabindex={tab.id === selected ? 0 : -1}
      onclick={() => (selected = tab.id)}
      {onkeydown}
    >
      {tab.label}{#if tab.badge}&nbsp;<span class="badge">{tab.badge}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    overflow-x: auto;
    box-shadow: inset 0 -1px var(--line);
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
  @media (min-width: 981px) {
    div {
      flex-wrap: wrap;
    }
    /* Half a row shows that there are more. */
    .many {
      max-height: 7rem;
    }
    .many button {
      min-height: 2rem;
    }
  }
</style>
