<svelte:options css="injected" />

<script lang="ts">
  interface Props {
    /** It opens the screen, above the playground's scenario. Otherwise it is one of that scenario's sections. */
    leads: boolean;
    onexample(): void;
    onbuiltin(): void;
    onbegin(): void;
  }
  let { leads, onexample, onbuiltin, onbegin }: Props = $props();
</script>

{#if leads}
  <h1>Write an assignment</h1>
  <ol class="stack tight" style:margin="0" style:padding-left="1.4rem">
    <li>Write its steps. Each has a starter, your checks and a model answer.</li>
    <li>Share tries every step, and gives you one link to hand out.</li>
    <li>Each student sends back a link or a file, and you <a href="#/class">mark the class</a>.</li>
  </ol>
  <div class="row">
    <button class="primary" onclick={onexample}>Open the example</button>
    <button onclick={onbuiltin}>Start from a built-in step</button>
  </div>
  <p class="note">
    Either takes the place of the scenario below. Any work on that is kept, under Other versions.
  </p>
  <h2>Or start from a scenario</h2>
  <div><button onclick={onbegin}>Make this its first step</button></div>
{:else}
  <p class="note">
    An assignment has several steps in one link. Each student’s code is carried from step to step,
    and you <a href="#/class">mark the class</a> in this page.
  </p>
  <div class="row">
    <button class="small" onclick={onbegin}>Make this its first step</button>
    <button class="small" onclick={onbuiltin}>Start from a built-in step</button>
    <button class="small" onclick={onexample}>Open the example</button>
  </div>
{/if}

<style>
  h2 {
    margin-top: 0.4rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
</style>
