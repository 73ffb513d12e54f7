<script lang="ts" module>
  export type PaneId = 'text' | 'code' | 'world';
</script>

<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Divider from './Divider.svelte';
  import Notice from './Notice.svelte';
  import { PaneLayout } from './pane-layout.svelte.ts';
  import Tabs from './Tabs.svelte';

  interface Props {
    labels: Record<PaneId, string>;
    /** The one that shows on a narrow screen. On a wide one, choosing a collapsed pane opens it. */
    pane: PaneId;
    /** There is no code to edit, so the run gets the most room. */
    watching?: boolean;
    toolbar: Snippet;
    text: Snippet;
    code: Snippet;
    world: Snippet;
  }
  let {
    labels,
    pane = $bindable(),
    watching = false,
    toolbar,
    text,
    code,
    world,
  }: Props = $props();

  const narrow = new MediaQuery('max-width: 980px');
  const IDS: PaneId[] = ['text', 'code', 'world'];
  const contents = $derived({ text, code, world });
  // Each kind of screen is remembered apart: to collapse a form is not to collapse the lessons.
  const kind = $derived(watching ? 'watching' : labels.text.toLowerCase());
  const layout = $derived(new PaneLayout(kind, watching ? [28, 25, 47] : [28, 39, 33]));
  const isOpen = (index: number): boolean => layout.open.includes(index);
  const switches: HTMLElement[] = $state([]);

  /** `pane` never rests on a collapsed pane, so that Run or Check is seen to choose it. */
  function leaveCollapsed(): void {
    if (!narrow.current && !isOpen(IDS.indexOf(pane))) pane = IDS[layout.open[0]!]!;
  }
  untrack(leaveCollapsed);

  $effect(() => {
    const index = IDS.indexOf(pane);
    if (!narrow.current) untrack(() => isOpen(index) || layout.toggle(index));
  });

  /** The control that was used may go with the pane, so the pane's switch takes the focus. */
  async function toggle(index: number): Promise<void> {
    layout.toggle(index);
    leaveCollapsed();
    await tick();
    switches[index]?.focus();
  }
</script>

<div class="toolbar row">
  {@render toolbar()}
  {#if !narrow.current}
    <div class="switches" role="group" aria-label="Panes shown">
      {#each IDS as id, index (id)}
        <button
          bind:this={switches[index]}
          class="quiet"
          style:--at="{index * 50}%"
          title="{labels[id]} pane"
          aria-label="{labels[id]} pane"
          aria-pressed={isOpen(index)}
          onclick={() => toggle(index)}
        ></button>
      {/each}
    </div>
  {/if}
</div>
{#if narrow.current}
  <Tabs
    label="Panes"
    even
    tabs={IDS.map((id) => ({ id, label: labels[id] }))}
    bind:selected={pane}
  />
{/if}
<div class="panes">
  {#each IDS as id, index (id)}
    {#if !narrow.current}
      {const left = $derived(layout.open.findLast((other) => other < index))}
      {#if !isOpen(index)}
        <button class="rail quiet" onclick={() => toggle(index)}>Show {labels[id]}</button>
      {:else if left !== undefined}
        <Divider
          label="Resize the {labels[IDS[left]!]} pane"
          {layout}
          {left}
          right={index}
          oncollapse={() => toggle(left)}
        />
      {/if}
    {/if}
    <!-- The text scrolls, and may hold nothing else that the keyboard can reach. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section
      class={id}
      aria-label={labels[id]}
      role={narrow.current ? 'tabpanel' : undefined}
      hidden={narrow.current ? id !== pane : !isOpen(index)}
      style:flex-grow={Math.abs(layout.shares[index]!)}
      tabindex={id === 'text' ? 0 : undefined}
    >
      <svelte:boundary onerror={(error) => reportError(error)}>
        {@render contents[id]()}
        {#snippet failed(_, reset)}
          <div class="padded">
            <Notice tone="bad">
              This pane could not be drawn. Your work is still here.{#snippet actions()}<button
                  class="small"
                  onclick={reset}
                >
                  Try again
                </button>{/snippet}
            </Notice>
          </div>
        {/snippet}
      </svelte:boundary>
    </section>
  {/each}
</div>

<style>
  .toolbar {
    flex: none;
    gap: 0.4rem 0.5rem;
    padding: 0.45rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  .panes {
    display: flex;
    flex: 1 1 0;
    min-height: 12rem;
  }
  section {
    position: relative;
    flex-basis: 0;
    min-width: 0;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .code,
  .world {
    display: flex;
    flex-direction: column;
  }
  .code {
    background: var(--raised);
  }
  .switches {
    display: flex;
    margin-right: -0.35rem;
  }
  .switches button {
    width: 1.75rem;
    padding: 0;
  }
  /* A small screen, with the pane's own third marked. */
  .switches button::before {
    content: '';
    width: 17px;
    height: 14px;
    border: 1px solid;
    border-radius: 3px;
    background: linear-gradient(var(--mark) 0 0) var(--at) / 5px 100% no-repeat;
    --mark: var(--line);
  }
  .switches button[aria-pressed='true']::before {
    --mark: currentColor;
  }
  .panes .rail {
    justify-content: start;
    padding: 1rem 0.5rem;
    border-radius: 0;
    box-shadow: 0 0 0 1px var(--line);
    background: var(--sunken);
    font-size: 0.85rem;
    outline-offset: -2px;
    writing-mode: vertical-rl;
    z-index: 1;
  }
  @media (max-width: 980px) {
    .toolbar {
      padding-inline: 0.6rem;
    }
  }
</style>
