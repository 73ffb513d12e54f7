<script lang="ts">
  /** Without a language, the code is JavaScript that needs more than the sandbox has. */
  let { language }: { language?: string } = $props();
</script>

{#if language}
  That is {language}, and this page runs only JavaScript and TypeScript. The command tries a check
  in any language, in its own repository.
{:else}
  The command tries a check on real Node, with its own packages.
{/if}
For an adapter to {!language || language === 'Python' ? 'start from' : 'translate'}, run
<code>gatehouse gauntlet --example {language ? 'python' : 'node'}</code>.
