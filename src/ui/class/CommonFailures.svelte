<svelte:options css="injected" />

<script lang="ts">
  import { counted, cut } from '../../core/text.ts';
  import { commonFailures, type Row } from '../../marking/sheet.ts';
  import type { Subject } from '../../marking/subject.ts';
  import { cellHref } from './cell-href.ts';

  let { subject, rows }: { subject: Subject; rows: Row[] } = $props();

  const FIRST = 5;
  const failures = $derived(commonFailures(rows));
  let showsAll = $state(false);
  let opened = $state<Record<string, boolean>>({});
</script>

{#if failures.length > 0}
  <section class="stack tight">
    <h2>Checks that fail most</h2>
    <ul class="bare-list">
      {#each showsAll ? failures : failures.slice(0, FIRST) as { key, step, title, rows: failing } (key)}
        <li>
          <details bind:open={opened[key]}>
            <summary>
              <span class="tag bad">{counted(failing.length, 'student')}</span>
              {cut(title, 160)}
              <span class="note">in {cut(subject.course.steps[step]!.title, 80)}</span>
            </summary>
            {#if opened[key]}
              <p class="row who">
                {#each failing as row (row.submission.id)}
                  <a href={cellHref(row, step)}>{cut(row.submission.student, 40)}</a>
                {/each}
              </p>
            {/if}
          </details>
        </li>
      {/each}
    </ul>
    {#if failures.length > FIRST}
      <div>
        <button class="quiet small" onclick={() => (showsAll = !showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${failures.length}`}
        </button>
      </div>
    {/if}
  </section>
{/if}

<style>
  summary {
    overflow-wrap: anywhere;
  }
  .who {
    gap: 0.2rem 0.9rem;
    padding: 0.2rem 0 0.5rem 1.1rem;
    font-size: 0.9rem;
  }
</style>
