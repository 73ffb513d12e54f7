<script lang="ts">
  let { html }: { html: string } = $props();
</script>

<!-- The one place where text becomes markup. It is only ever given what course/markdown.ts has made safe. -->
<!-- eslint-disable-next-line svelte/no-at-html-tags -->
{@html html}
