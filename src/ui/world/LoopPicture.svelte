<script lang="ts">
  import Icon from '../common/Icon.svelte';
  import { ANY_TURN, type Scene } from './scene.ts';

  /** With no scene it is a figure for a text, which explains the loop. */
  let { scene: given }: { scene?: Scene } = $props();

  const PARTS = ['model', 'gate', 'tool', 'disk'] as const;
  const scene = $derived(given ?? ANY_TURN);
  /** How far along the request got. */
  const reach = $derived(PARTS.findLastIndex((part) => scene[part]));
  const returns = $derived(scene.back && !scene.unsent && reach > 0);
  const width = $derived(`${(returns ? reach : 3) * 25}%`);
  const beside = $derived(returns && reach === 1);
  const over = $derived(scene.back?.text ?? (scene.ends && 'the run ends here'));
  const label = $derived(
    scene === ANY_TURN
      ? 'The loop: the model asks, the gate decides, the tool acts on the disk, and the result goes back to the model.'
      : [...PARTS, 'back' as const]
          .flatMap((part) => (scene[part] ? `${part}: ${scene[part].text}` : []))
          .join('; ') || 'The loop is at rest.',
  );
</script>

<div class={['loop', { figure: !given }]} role="img" aria-label={label}>
  <div class={['back', returns ? ['on', scene.back?.tone] : 'off']} style:width></div>
  {#if over}
    <span
      class={['result', scene.back?.tone ?? { muted: !returns }, { beside }]}
      style:width={beside ? '60%' : width}
    >
      <span class="clip">{over}</span>
    </span>
  {/if}
  {#each PARTS as part, index (part)}
    {const beat = $derived(scene[part])}
    <div class={['part', beat ? ['on', beat.tone] : 'off']} style:--order={index}>
      {#if index > 0}<i class={index <= reach ? ['on', beat?.tone] : 'off'}></i>{/if}
      <span class="node"><Icon name={part === 'gate' && scene.shut ? 'shut' : part} /></span>
      <b>{part}</b>
      <span class="says clip">
        {beat?.text ?? (part === 'disk' && scene.shut ? 'untouched' : '')}
      </span>
    </div>
  {/each}
  {#if !given}<span class="harness">the harness</span>{/if}
</div>

<style>
  .loop {
    --node: 2.3rem;
    position: relative;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    padding-top: 1.9rem;
    font: 0.78rem/1.35 var(--sans);
    text-align: center;
  }
  .figure {
    max-width: 26rem;
    padding-bottom: 0.2rem;
  }
  .on {
    --ink: var(--accent);
    --wash: var(--accent-soft);
  }
  .off {
    --ink: color-mix(in srgb, var(--line-strong) 55%, transparent);
    --wash: transparent;
  }
  .warn {
    --ink: var(--warn);
    --wash: var(--warn-soft);
  }
  .bad {
    --ink: var(--bad);
    --wash: var(--bad-soft);
  }
  .part {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .node {
    display: grid;
    place-items: center;
    width: var(--node);
    height: var(--node);
    margin: 0 auto 0.25rem;
    border: 1.5px solid;
    border-radius: 0.7rem;
    background: var(--wash);
    color: var(--ink);
    font-size: 1.2rem;
  }
  /* Each part lights a moment after the one before, so the request is seen to travel. */
  .node,
  i {
    transition: 0.15s calc(var(--order) * 50ms);
    transition-property: color, background;
  }
  b {
    color: var(--text);
    font-weight: 600;
    text-transform: capitalize;
  }
  .off b,
  .says:not(.warn *, .bad *) {
    color: var(--muted);
  }
  .says {
    height: 1.35em;
    padding-inline: 2px;
  }
  i,
  .back {
    position: absolute;
    border: 1.5px solid;
    color: var(--ink);
  }
  i {
    top: calc(var(--node) / 2);
    right: calc(50% + var(--node) / 2 + 5px);
    width: calc(100% - var(--node) - 10px);
    border-width: 1.5px 0 0;
  }
  .back {
    top: 0.6rem;
    left: 12.5%;
    height: 1.05rem;
    border-bottom: 0;
    border-radius: 0.7rem 0.7rem 0 0;
    transition: 0.2s;
  }
  i.off,
  .back.off {
    border-top-style: dashed;
  }
  .back.off {
    border-inline-style: dashed;
  }
  i::after,
  .back::after {
    content: '';
    position: absolute;
    width: 7px;
    height: 7px;
    border: solid;
    border-width: 1.5px 1.5px 0 0;
  }
  i::after {
    top: -4px;
    right: 1px;
    rotate: 45deg;
  }
  .back::after {
    bottom: 1px;
    left: -4px;
    rotate: 135deg;
  }
  .result {
    position: absolute;
    top: 0.1rem;
    left: 12.5%;
    display: flex;
    justify-content: center;
    padding-inline: 0.8rem;
  }
  /* A short way back has no room for words, so they stand beside it. */
  .beside {
    left: 37.5%;
    justify-content: start;
    padding: 0;
  }
  .result span {
    padding-inline: 0.4rem;
    background: var(--behind, var(--page));
  }
  .harness {
    grid-column: 2 / 4;
    margin: 0.3rem 0.4rem 0;
    padding-top: 0.15rem;
    border-top: 1px solid var(--line-strong);
    color: var(--muted);
  }
</style>
