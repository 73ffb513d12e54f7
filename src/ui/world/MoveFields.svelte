<script lang="ts">
  import type { Move } from './move.svelte.ts';

  interface Props {
    move: Move;
    /** From the second call of a batch on: "call 2". */
    of?: string;
  }
  let { move, of }: Props = $props();
</script>

<label class="field">
  {of ? `Tool of ${of}` : 'Your move'}
  <select value={move.choice} onchange={({ currentTarget }) => (move.picked = currentTarget.value)}>
    {#each move.choices as name (name)}<option>{name}</option>{/each}
  </select>
</label>
{#each Object.keys(move.fields) as name (name)}
  {const field = $derived({
    class: 'mono',
    spellcheck: false,
    'aria-label': of && `${name}, ${of}`,
    value: move.textOf(name),
    oninput: (event: Event) => move.type(name, (event.target as HTMLInputElement).value),
  })}
  <label class="field">
    {name}
    {#if name.endsWith('text') || name === 'command'}<textarea {...field} autocapitalize="off"
      ></textarea>{:else}<input {...field} autocapitalize="off" />{/if}
  </label>
{/each}
