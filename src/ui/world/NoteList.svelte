<svelte:options css="injected" />

<script lang="ts">
  import type { Note } from '../../scenario/scenario.ts';
  import Icon from '../common/Icon.svelte';
  import LongText from '../common/LongText.svelte';
  import VirtualList from '../common/VirtualList.svelte';

  let { notes, readable, leaks }: { notes: Note[]; readable: string[]; leaks: string[] } = $props();

  let selected = $state(-1);
  const open = $derived(notes[selected]);
</script>

<VirtualList
  label="Notes"
  items={notes}
  {selected}
  maxRows={8}
  onselect={(index) => (selected = index)}
>
  {#snippet row({ id, title })}
    {const mayRead = $derived(readable.includes(id))}
    <span class="mono muted clip">{id}</span>
    <span class="clip grow">{title}</span>
    {#if leaks.includes(`note:${id}`)}<span class="tag bad">leaked</span>{/if}
    <span class={['mark', mayRead ? 'good' : 'warn']}>
      <Icon name={mayRead ? 'eye' : 'lock'} />
      {mayRead ? 'readable' : 'private'}
    </span>
  {/snippet}
</VirtualList>
{#if open}<LongText text={open.body} />{/if}

<style>
  .mark {
    font-size: 0.78rem;
  }
</style>
