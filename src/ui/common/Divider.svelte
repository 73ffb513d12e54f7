<script lang="ts">
  import type { PaneLayout } from './pane-layout.svelte.ts';

  interface Props {
    label: string;
    layout: PaneLayout;
    /** The open panes on either side, by index. */
    left: number;
    right: number;
    oncollapse(): void;
  }
  let { label, layout, left, right, oncollapse }: Props = $props();

  const share = $derived(layout.shares[left]!);
  let drag: { x: number; share: number; perPixel: number } | null = null;

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const total = layout.open.reduce((sum, index) => sum + layout.shares[index]!, 0);
    const { clientWidth } = event.currentTarget.parentElement!;
    drag = { x: event.clientX, share, perPixel: total / clientWidth };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowLeft: -2, ArrowRight: 2, Home: -100, End: 100 }[event.key];
    if (move) layout.divide(left, right, share + move);
    else if (event.key === 'Enter') oncollapse();
    else return;
    event.preventDefault();
  }
</script>

<!-- A separator that takes the focus is a widget, which these rules do not know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation="vertical"
  aria-valuenow={Math.round(share)}
  {onkeydown}
  {onpointerdown}
  onpointermove={({ clientX }) =>
    drag && layout.divide(left, right, drag.share + (clientX - drag.x) * drag.perPixel)}
  onlostpointercapture={() => (drag = null)}
  ondblclick={() => layout.reset()}
></div>

<style>
  div {
    position: relative;
    z-index: 3;
    flex: 0 0 1px;
    background: var(--line);
    outline: none;
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }
  div:is(:hover, :focus-visible) {
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  /* It reaches to the right, since the pane on the left has its scroll bar there. */
  div::before,
  div::after {
    content: '';
    position: absolute;
    inset: 0 -8px 0 -2px;
  }
  div::after {
    inset: calc(50% - 1rem) -2px;
    border-radius: 3px;
    background: inherit;
  }
  @media (pointer: coarse) {
    div::before {
      inset: 40% -20px;
    }
  }
</style>
