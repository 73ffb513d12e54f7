<script lang="ts">
  import Await from '../common/Await.svelte';
  import Home from '../home/Home.svelte';
  import LessonRoute from '../lesson/LessonRoute.svelte';
  import { address } from './address.svelte.ts';
  import Banners from './Banners.svelte';
  import Header from './Header.svelte';
  import Missing from './Missing.svelte';
  import Tour from './Tour.svelte';
  import { jobWorker } from './worker.ts';

  const route = $derived(address.route);
  const screenId = $derived(JSON.stringify(route));
  let main: HTMLElement;
  let arrived = false;

  $effect.pre(() => {
    // The sandbox downloads beside the screen, not after it. It runs nothing until asked.
    if (route.screen !== 'home' && route.screen !== 'missing') jobWorker.warmUp();
  });
  $effect(() => {
    void screenId;
    // A keyboard or a screen reader starts again from the top of the new screen.
    if (arrived) main.focus();
    arrived = true;
  });
</script>

{#if !address.has('embed')}<Header />{/if}
<main bind:this={main} tabindex="-1">
  <Banners />
  {#if address.has('tour')}<Tour />{/if}
  {#key screenId}
    {#if route.screen === 'home'}
      <Home />
    {:else if route.screen === 'lesson'}
      <LessonRoute courseId={route.course} stepId={route.step} />
    {:else if route.screen === 'gauntlet' && route.mode}
      <Await promise={import('../gauntlet/commands/CommandGauntlet.svelte')}>
        {#snippet children(screen)}<screen.default payload={route.payload} />{/snippet}
      </Await>
    {:else if route.screen === 'gauntlet'}
      <Await promise={import('../gauntlet/Gauntlet.svelte')}>
        {#snippet children(screen)}<screen.default payload={route.payload} />{/snippet}
      </Await>
    {:else if route.screen === 'class'}
      <Await promise={import('../class/ClassRoute.svelte')}>
        {#snippet children(screen)}<screen.default />{/snippet}
      </Await>
    {:else if route.screen === 'missing'}
      <Missing />
    {:else}
      <Await promise={import('../play/ScenarioRoute.svelte')}>
        {#snippet children(screen)}<screen.default {route} />{/snippet}
      </Await>
    {/if}
  {/key}
</main>

<style>
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: auto;
  }
</style>
