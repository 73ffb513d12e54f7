<svelte:options css="injected" />

<script lang="ts">
  let { answering, onchange }: { answering: boolean; onchange(answering: boolean): void } =
    $props();
</script>

<div class={['switch row', { answering }]} role="radiogroup" aria-label="The code that is shown">
  <label class="choice">
    <input
      type="radio"
      name="shown-code"
      checked={!answering}
      onchange={() => onchange(false)}
    />Starter
  </label>
  <label class="choice">
    <input
      type="radio"
      name="shown-code"
      checked={answering}
      onchange={() => onchange(true)}
    />Model answer
  </label>
  <span class="note">
    {answering ? 'Share leaves it out. Export progress keeps it.' : 'A student gets the starter.'}
  </span>
</div>

<style>
  .switch {
    flex: none;
    gap: 0 1rem;
    padding: 0.3rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  .answering {
    background: var(--warn-soft);
  }
</style>
