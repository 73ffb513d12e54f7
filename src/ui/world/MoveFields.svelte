<script lang="ts">
  import type { Move } from './move.svelte.ts';

  interface Props {
    move: Move;
    /** From the second call of a batch on: "call 2". */
    of?: string;
  }
  let { move, of }: Props = $props();

  function sendOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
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
    'aria-label': of ? `${name}, ${of}` : name,
    value: move.textOf(name),
    oninput: (event: Event) => move.type(name, (event.target as HTMLInputElement).value),
  })}
  <label class="field">
    {name}
    {#if name === 'command'}
      <textarea {...field} rows="2" autocapitalize="off" onkeydown={sendOnEnter}></textarea>
      <span class="note">Enter sends it, and Shift+Enter starts a new line.</span>
    {:else if name.endsWith('text')}
      <textarea {...field}></textarea>
    {:else}
      <input {...field} autocapitalize="off" />
    {/if}
  </label>
{/each}
