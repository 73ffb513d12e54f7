<script lang="ts">
  import type { CourseSummary } from '../../course/course.ts';
  import { isPassed } from '../../course/learner-code.ts';
  import Icon from '../common/Icon.svelte';
  import { stepHref } from '../shell/route.ts';
  import { saved } from '../shell/saved.svelte.ts';

  let { course, current, onpick }: { course: CourseSummary; current?: string; onpick?(): void } =
    $props();
</script>

<ol class="bare-list">
  {#each course.steps as step, index (step.id)}
    {const passed = $derived(isPassed(course, step.id, saved))}
    <li>
      <a
        href={stepHref(course, step)}
        aria-current={step.id === current ? 'step' : undefined}
        onclick={onpick}
      >
        <span class={['mark', passed ? 'good' : 'muted']}>
          {#if passed}<Icon name="check" />{:else}{index + 1}{/if}
        </span>
        <span>
          {step.title}{#if step.optional}&nbsp;<span class="note">optional</span>{/if}
        </span>
        {#if passed}<span class="screen-reader">(passed)</span>{/if}
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    columns: 17rem;
  }
  a {
    position: relative;
    display: flex;
    gap: 0.6rem;
    padding: 0.25rem 0.4rem;
    border-radius: 5px;
    color: inherit;
    text-decoration: none;
    break-inside: avoid;
  }
  a:hover,
  a[aria-current] {
    background: var(--accent-soft);
  }
  .mark {
    flex: none;
    width: 1.3em;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
</style>
