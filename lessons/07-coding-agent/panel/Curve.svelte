<svelte:options css="injected" />

<script lang="ts">
  import { PARTS, type Call } from './calls.ts';
  import { HEIGHT, layOut } from './chart.ts';
  import type { OpenCall, Side } from './experiment.ts';
  import { count } from './sections.ts';

  let { side, all, open }: { side: Side; all: Call[]; open: OpenCall } = $props();

  let width = $state(0);
  const chart = $derived(layOut(side.calls, all, Math.max(width, 120)));
  const plot = $derived(chart.plot);

  // One point at a time is in the tab order, and is described under the chart.
  let current = $derived(side.calls.length - 1);
  const call = $derived(side.calls[current]);
  const targets: SVGElement[] = $state([]);

  const parts = ({ split }: Call): string =>
    PARTS.map(({ key, label }) => `${label.toLowerCase()} ${count(split[key])}`).join(', ');

  function press(event: KeyboardEvent, index: number): void {
    const last = side.calls.length - 1;
    const moves: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: last,
    };
    const to = moves[event.key];
    if (to !== undefined) targets[to]?.focus();
    else if (event.key === 'Enter' || event.key === ' ') open(side, side.calls[index]!.turn);
    else return;
    event.preventDefault();
  }
</script>

<figure bind:clientWidth={width}>
  <figcaption class="eyebrow">{side.label}</figcaption>
  <svg width="100%" height={HEIGHT} role="group" aria-label="Input tokens per call: {side.label}">
    <g aria-hidden="true">
      {#each chart.yTicks as { at, label } (at)}
        <path class="grid" d="M{plot.left},{at}H{plot.right}" />
        <text x={plot.left - 6} y={at + 4} text-anchor="end">{label}</text>
      {/each}
      {#each chart.layers as { key, path } (key)}
        <path class="band" d={path} style:fill="var(--{key})" />
      {/each}
      {#each chart.requests as { at, label } (label)}
        <path class="request" d="M{at},{plot.top}V{plot.bottom}" />
        <text x={at} y={plot.top - 6} text-anchor="middle">{label}</text>
      {/each}
      <path class="curve" d={chart.curve} />
      {#each chart.xTicks as { at, label } (label)}
        <text x={at} y={plot.bottom + 16} text-anchor="middle">{label}</text>
      {/each}
      <text x={(plot.left + plot.right) / 2} y={HEIGHT - 5} text-anchor="middle">Model call</text>
    </g>
    {#each chart.points as point, index (point.call.turn)}
      <g
        class={['point', { current: index === current }]}
        role="button"
        tabindex={index === current ? 0 : -1}
        aria-label="Call {point.call.turn}: {count(point.call.input)} tokens; {parts(point.call)}"
        bind:this={targets[index]}
        onclick={() => open(side, point.call.turn)}
        onkeydown={(event) => press(event, index)}
        onfocus={() => (current = index)}
        onpointermove={() => (current = index)}
      >
        <rect
          x={point.x - chart.spacing / 2}
          y={plot.top}
          width={chart.spacing}
          height={plot.bottom - plot.top}
        />
        <circle cx={point.x} cy={point.y} r={index === current ? 4.5 : 2} />
      </g>
    {/each}
  </svg>
  <div class="readout note">
    {#if call}
      <p><strong>Call {call.turn}: {count(call.input)} tokens</strong>; {parts(call)}</p>
      <p class="clip">Reply: {call.action}</p>
    {:else}
      <p>The model gave no reply.</p>
    {/if}
  </div>
</figure>

<style>
  figure {
    margin: 0;
  }
  svg {
    display: block;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  .grid {
    stroke: var(--line);
  }
  .band {
    stroke: var(--raised);
  }
  .request {
    stroke: var(--text);
    stroke-dasharray: 2 3;
  }
  .curve {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.25;
  }
  .point {
    outline: none;
    cursor: pointer;
  }
  rect {
    fill: transparent;
  }
  circle {
    fill: var(--text);
  }
  .current circle {
    stroke: var(--raised);
    stroke-width: 1.5;
  }
  .point:focus-visible rect {
    stroke: var(--text);
    stroke-width: 2;
  }
  /* Room for three lines, so that moving along the curve shifts nothing. */
  .readout {
    min-height: 4.5em;
  }
  strong {
    color: var(--text);
    font-weight: 600;
  }
</style>
