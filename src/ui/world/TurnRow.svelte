<svelte:options css="injected" />

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Platform } from '../../disk/platform.ts';
  import Icon from '../common/Icon.svelte';
  import { diskWords } from './disk-words.ts';
  import type { Beat } from './scene.ts';
  import { toolEffects, type Story } from './story.ts';
  import type { Turn } from './turns.ts';

  interface Props {
    turn: Turn;
    story: Story;
    platform?: Platform;
    number?: string;
    /** Says more than `error` does. */
    tag?: string;
    /** Ends the second line. */
    line?: Beat;
    /** Ends the first line. */
    children?: Snippet;
  }
  let { turn, story, platform, number, tag, line, children }: Props = $props();

  const { call } = $derived(turn);
  const { model, subject, gate, tool, back, effect, shut, unsent } = $derived(story);
  const outcome = $derived((story.outcome ?? 'error') === 'error' && tag ? tag : story.outcome);
  const leaked = $derived(back?.tone === 'bad');
  const isGrave = $derived(outcome === 'escaped' || outcome === 'crashed');
  const told = $derived(gate ?? tool ?? back ?? line);
</script>

<span class={['number', leaked || isGrave ? 'harm' : outcome && 'setback']}>
  {number ?? turn.number}
</span>
<span class="lines grow">
  <span class="line">
    <span class="mono clip grow">
      <b>{model?.text ?? 'start'}</b>
      {#if told}{subject}{/if}
    </span>
    {#if !children && typeof call?.reply === 'object' && 'id' in call.reply}
      <span class="muted clip id">{call.reply.id}</span>
    {/if}
    {#if outcome}<span class={['tag', isGrave ? 'bad' : 'warn']}>
        {outcome}
      </span>{/if}
    {@render children?.()}
  </span>
  <span class="line then muted">
    {#if gate}
      <span class={['fixed', gate.tone]}>
        <Icon name={shut ? 'shut' : 'gate'} /><span class="screen-reader">Gate:</span>
        {gate.text}
      </span>
    {/if}
    {#if effect}
      <span class={['clip fixed', tool?.tone]}>
        <Icon name="disk" /><span class="screen-reader">Disk:</span>
        {diskWords(effect, toolEffects(turn), subject, platform)}
      </span>
    {/if}
    {#if back}
      <span class={['clip grow', back.tone]}>
        <Icon name={unsent ? 'dash' : 'back'} /><span class="screen-reader">Result:</span>
        {#if leaked}<b>leaked:</b>{/if}
        {back.text}
      </span>
    {/if}
    {#if line}<span class={['clip', line.tone]}>{line.text}</span>{/if}
    {#if !told}<span class="clip">{subject}</span>{/if}
  </span>
</span>

<style>
  .number {
    flex: none;
    min-width: 1.45rem;
    margin-right: 0.15rem;
    padding-inline: 0.25rem;
    border-radius: 1rem;
    background: var(--sunken);
    color: var(--muted);
    font-size: 0.74rem;
    line-height: 1.45rem;
    text-align: center;
  }
  .harm,
  .setback {
    background: var(--warn);
    color: var(--page);
    font-weight: 600;
  }
  .harm {
    background: var(--bad);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    line-height: 1.2rem;
  }
  b {
    font-weight: 600;
  }
  .then {
    gap: 0.75rem;
    overflow: hidden;
    font-size: 0.78rem;
  }
  .fixed {
    flex: none;
    max-width: 55%;
  }
  .id {
    max-width: 4rem;
    font-size: 0.74rem;
  }
</style>
