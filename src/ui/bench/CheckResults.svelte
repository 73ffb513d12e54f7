<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Failure } from '../../checks/failure.ts';
  import Icon from '../common/Icon.svelte';
  import { MODIFIER } from '../common/keys.ts';
  import Notice from '../common/Notice.svelte';
  import type { Bench } from './bench.svelte.ts';
  import FailureFacts from './FailureFacts.svelte';

  interface Props {
    bench: Bench;
    /** What to do next. */
    afterPassing?: Snippet;
    /** The step has been passed: with the work as it stands, or before it was changed. */
    passedBefore?: 'same' | 'changed';
    /** The checks of multiple-choice questions, which have nothing to compare. */
    choices?: string[];
  }
  let { bench, afterPassing, passedBefore, choices = [] }: Props = $props();

  const ICONS = { passed: 'check', failed: 'cross', skipped: 'dash' } as const;
  const TONES = { passed: 'good', failed: 'bad', skipped: 'muted' };

  const isIdle = $derived(bench.checkStatus === 'idle');
  const stillPasses = $derived(isIdle && passedBefore === 'same');
  // Failures belong to other work than that which passed.
  const results = $derived(
    stillPasses && !bench.report?.passed ? [] : (bench.report?.results ?? []),
  );
  const failed = $derived(results.filter(({ failure }) => failure));
  // Failures first: they are what the learner has to read.
  const ordered = $derived([...failed, ...results.filter(({ failure }) => !failure)]);
  const passed = $derived(results.filter(({ status }) => status === 'passed').length);
  const summary = $derived(
    {
      idle: idleSummary(),
      running: 'Checking…',
      passed: results.length === 1 ? 'The check passed.' : `All ${results.length} checks passed.`,
      failed:
        results.length > 0
          ? `${passed} of ${results.length} passed.`
          : 'The checks did not finish.',
    }[bench.checkStatus],
  );

  function idleSummary(): string {
    if (bench.wasCheckStopped) return 'The check was stopped.';
    if (stillPasses) return 'You passed this step.';
    if (results.length > 0) return 'Changed since the last check.';
    return passedBefore ? 'Changed since you passed.' : '';
  }

  function open({ run, request }: Failure): void {
    if (run) bench.show({ ...run, source: 'check' }, { request });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class={['results', { filled: results.length > 0, stale: isIdle && !stillPasses }]}
  aria-label="Results"
  tabindex="0"
>
  <div class="summary row {stillPasses ? 'passed' : bench.checkStatus}">
    <p class="grow" role="status">
      <strong>{summary}</strong>
      {#if bench.checkStatus === 'failed' && failed[0]}<span class="screen-reader">
          Failed: {failed[0].title}. {failed[0].failure?.why}
        </span>{/if}
      {#if !summary}<span class="muted">
          Press Check<span class="keys">, or <kbd>{MODIFIER}</kbd> <kbd>Enter</kbd></span>.
        </span>{/if}
    </p>
    {#if afterPassing && (bench.checkStatus === 'passed' || (isIdle && passedBefore))}
      <div class="row">{@render afterPassing()}</div>
    {/if}
  </div>
  {#if bench.problem}<div class="padded"><Notice tone="bad">{bench.problem}</Notice></div>{/if}
  <ul class="bare-list">
    {#each ordered as { id, title, status, failure }, index (id)}
      <li>
        {#snippet heading()}
          <span class={TONES[status]}>
            <Icon name={ICONS[status]} /><span class="screen-reader">{status}:</span>
          </span>
          {title}{status === 'skipped' ? ' (not tried)' : ''}
        {/snippet}
        {#if failure}
          <details open={index === 0}>
            <summary>{@render heading()}</summary>
            <div class="failure stack tight">
              {#if choices.includes(id)}
                <p class="why">{failure.why ?? failure.actual}</p>
              {:else}
                {#if failure.why}<p class="why">{failure.why}</p>{/if}
                <FailureFacts {...failure} />
              {/if}
              {#if failure.run}
                <div>
                  <button class="small" onclick={() => open(failure)}>
                    {failure.request ? 'Trace this path' : 'See what happened'}
                  </button>
                </div>
              {/if}
            </div>
          </details>
        {:else}
          {@render heading()}
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  .results {
    position: relative;
    flex: none;
    max-height: 46%;
    overflow: auto;
    border-top: 1px solid var(--line);
    background: var(--page);
    font-size: 0.9rem;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .summary {
    min-height: 2.7rem;
    padding: 0.35rem 1rem;
  }
  .summary p {
    flex-basis: 11rem;
  }
  .stale li :global(svg) {
    color: var(--muted);
  }
  .summary.passed {
    background: var(--good-soft);
  }
  .summary.failed {
    background: var(--bad-soft);
  }
  .filled ul {
    padding: 0.5rem 1rem 0.75rem;
  }
  li {
    padding: 0.15rem 0;
    overflow-wrap: anywhere;
  }
  summary {
    padding: 0.1rem 0;
    list-style: none;
    font-weight: 600;
  }
  summary::after {
    content: ' ▸' / '';
    color: var(--muted);
  }
  [open] > summary::after {
    content: '';
  }
  .failure {
    margin: 0.25rem 0 0.5rem 1.3rem;
  }
  .why {
    padding-left: 0.6rem;
    border-left: 3px solid var(--accent);
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
  /* With no room for both, the editor keeps its lines, and the pane scrolls on to the results. */
  @media (max-height: 640px) {
    .results {
      max-height: none;
    }
    :global(:has(> .results.filled) > :is(.editor, .view)) {
      flex: 1 0 calc(100% - 11.5rem);
    }
  }
</style>
