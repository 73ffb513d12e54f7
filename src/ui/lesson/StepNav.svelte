<script lang="ts">
  import type { Course, Step } from '../../course/course.ts';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import StepList from '../home/StepList.svelte';
  import { address } from '../shell/address.svelte.ts';
  import { stopBeside } from './next-stop.ts';

  let { course, step }: { course: Course; step: Step } = $props();

  const index = $derived(course.steps.indexOf(step));
  let open = $state(false);
</script>

{#snippet arrow(way: 1 | -1, side: 'left' | 'right', label: string)}
  {const to = $derived(stopBeside(course, step, way, address.has('tour')))}
  {#if to}
    <a class="button quiet small" href={to.href} aria-label="{label}: {to.title}">
      <Icon name={side} />
    </a>
  {:else}
    <button class="quiet small" disabled aria-label={label}><Icon name={side} /></button>
  {/if}
{/snippet}

<nav class="row single" aria-label="Steps">
  {@render arrow(-1, 'left', 'Back')}
  <button class="menu" aria-haspopup="dialog" onclick={() => (open = true)}>
    <span class="clip">{course.title}</span>
    <span class="muted">{index + 1} of {course.steps.length}</span>
    <Icon name="down" />
  </button>
  {@render arrow(1, 'right', 'Forward')}
</nav>
{#if open}
  <Dialog title={course.title} onclose={() => (open = false)}>
    <StepList {course} current={step.id} onpick={() => (open = false)} />
  </Dialog>
{/if}

<style>
  nav {
    flex: 0 1 24rem;
    gap: 0.2rem;
    min-width: 0;
  }
  .menu {
    flex: 1;
    min-width: 0;
  }
  .muted {
    margin-left: auto;
    font-weight: 400;
  }
  @media (max-width: 640px) {
    nav {
      flex-basis: 100%;
    }
  }
</style>
