<script lang="ts">
  import Await from '../common/Await.svelte';
  import type { Route } from '../shell/route.ts';
  import Exercise from './Exercise.svelte';
  import { openRoute } from './open-route.ts';
  import Playground from './Playground.svelte';

  let { route }: { route: Route } = $props();
</script>

<Await promise={Promise.resolve(route).then(openRoute)}>
  {#snippet children(opened)}
    {#if 'draft' in opened}<Playground draft={opened.draft} />{:else if 'work' in opened}<Exercise
        {...opened}
      />{:else}
      <Await promise={import('../assignment/AssignmentScreen.svelte')}>
        {#snippet children(screen)}<screen.default {...opened} />{/snippet}
      </Await>
    {/if}
  {/snippet}
</Await>
