<svelte:options css="injected" />

<script lang="ts">
  import { baseName, parentPath } from '../../disk/paths.ts';
  import type { Policy } from '../../disk/policy.ts';
  import type { Hop } from '../../disk/walk.ts';
  import { volumeOf } from '../../disk/windows.ts';
  import AccessMark from './AccessMark.svelte';

  interface Props {
    hops: Hop[];
    policy: Policy;
    /** How the walk ends. */
    tone: 'good' | 'bad' | 'muted';
  }
  let { hops, policy, tone }: Props = $props();

  // Each row is a place in the tree, and the line goes from one to the next, a name at a time.
  const ROW = 26;
  const WIDEST_STEP = 22;
  let room = $state(360);
  // The line gets at most half the width, and its steps shorten to fit.
  const step = $derived(Math.min(WIDEST_STEP, (room / 2 - 24) / Math.max(1, hops.length - 1)));

  const { native } = $derived(policy.spelling);
  /** A drive or a share is a top of its own. */
  const volume = (place: string): string => (policy.platform === 'windows' ? volumeOf(place) : '');
  const isTop = (place: string): boolean => place === volume(place) || parentPath(place) === '/';

  function withParents(place: string): string[] {
    return isTop(place) ? [place] : [...withParents(parentPath(place)), place];
  }

  const orderOf = (place: string): string =>
    (volume(place) ? 'z' : '') + place.replaceAll('/', '\0');

  const places = $derived(
    [...new Set(hops.flatMap(({ at }) => withParents(at)))].sort((a, b) =>
      orderOf(a) < orderOf(b) ? -1 : 1,
    ),
  );
  const points = $derived(
    hops.map((hop, index) => ({
      hop,
      x: 12 + index * step,
      y: (places.indexOf(hop.at) + 0.5) * ROW,
    })),
  );
  const depthOf = (place: string): number =>
    withParents(place).length - (places[0] === '/' && place !== '/' && !volume(place) ? 0 : 1);
  const targetAt = (place: string): string | undefined =>
    hops.find(({ at, move }) => at === place && move === 'link')?.target;
</script>

<div class="chart" aria-hidden="true" bind:clientWidth={room}>
  <div class="places">
    {#each places as place (place)}
      {const target = $derived(targetAt(place))}
      <div class={['place row single', { last: place === hops.at(-1)?.at }]} style:height="{ROW}px">
        <span class="mono clip grow" style:padding-left="{Math.min(depthOf(place), 6) * 0.7}rem">
          {depthOf(place) === 0 ? native(place) : baseName(place)}{#if target}<span class="muted">
              {` → ${target}`}
            </span>{/if}
        </span>
        {#if !target}<AccessMark access={policy.access(place)} />{/if}
      </div>
    {/each}
  </div>
  <svg width={(points.at(-1)?.x ?? 0) + 12} height={places.length * ROW}>
    {#each points.slice(1) as { hop, x, y }, index (index)}
      {const from = $derived(points[index]!)}
      <path
        class={{ jump: hop.depth > 0 }}
        d="M{from.x} {from.y}C{x} {from.y} {from.x} {y} {x} {y}"
      />
    {/each}
    {#each points as { hop, x, y }, index (index)}
      {const ends = $derived(index === points.length - 1)}
      <g class={ends ? `end ${tone}` : hop.move}>
        <circle cx={x} cy={y} r="8" />
        <text {x} y={y + 3.5}>
          {hop.move === 'up' ? '..' : hop.move === 'link' ? '↪' : ends ? '' : '·'}
        </text>
      </g>
    {/each}
  </svg>
</div>
<p class="note" aria-hidden="true">
  The line walks the path a name at a time{hops.some(({ depth }) => depth > 0)
    ? ', dashed where a link leads it'
    : ''}.
</p>

<style>
  .chart {
    display: flex;
    padding: 0 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: repeating-linear-gradient(var(--raised) 0 26px, var(--page) 26px 52px);
  }
  .places {
    flex: 1;
    min-width: 0;
    padding-right: 0.4rem;
  }
  .place {
    gap: 0.3rem;
  }
  .last {
    font-weight: 700;
  }
  svg {
    flex: none;
  }
  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }
  .jump {
    stroke: var(--warn);
    stroke-dasharray: 3 3;
  }
  g {
    color: var(--accent);
  }
  .link {
    color: var(--warn);
  }
  .end.good {
    color: var(--good);
  }
  .end.bad {
    color: var(--bad);
  }
  .end.muted {
    color: var(--muted);
  }
  circle {
    fill: var(--raised);
    stroke: currentColor;
    stroke-width: 1.5;
  }
  text {
    fill: currentColor;
    font: 700 11px var(--sans);
    text-anchor: middle;
  }
  .end circle {
    fill: currentColor;
  }
  .end text {
    fill: var(--raised);
  }
</style>
