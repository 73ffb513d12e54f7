<script lang="ts">
  import type { Move } from './move.svelte.ts';

  interface Props {
    move: Move;
    /** From the second call of a batch on: "call 2". */
    of?: string;
  }
  let { move, of }: Props = $props();

  // A touch keyboard has no Shift+Enter, so there Enter is the only way to a new line.
  const enterSends = !globalThis.matchMedia?.('(pointer: coarse)').matches;

  function sendOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (!enterSends || event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<label class="field">
  {of ? `Tool of ${of}` : 'Your move'}
  <select value={move.choice} onchange={({ currentTarget }) => move.pick(currentTarget.value)}>
    {#each move.choices as name (name)}<option>{name}</option>{/each}
  </select>
</label>
{#each Object.keys(move.fields) as name (name)}
  {const field = $derived({
    class: 'mono',
    spellcheck: false,
    autocorrect: 'off' as const,
    'aria-label': of ? `${name}, ${of}` : name,
    value: move.textOf(name),
    oninput: (event: Event) => move.type(name, (event.target as HTMLInputElement).value),
  })}
  <label class="field">
    {name}
    {#if name === 'command'}
      <textarea {...field} rows="2" autocapitalize="off" onkeydown={sendOnEnter}></textarea>
      {#if enterSends}<span class="note">
          Enter sends it, and Shift+Enter starts a new line.
        </span>{/if}
    {:else if name.endsWith('text')}
      <textarea {...field}></textarea>
    {:else}
      <input {...field} autocapitalize="off" />
    {/if}
  </label>
{/each}
