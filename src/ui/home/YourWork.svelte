<script lang="ts">
  import { messageOf } from '../../core/errors.ts';
  import { LONGEST_NAME } from '../../core/names.ts';
  import { cut } from '../../core/text.ts';
  import { hasModelAnswers } from '../../course/model-answers.ts';
  import { workKey, type Work } from '../../course/work.ts';
  import FileButton from '../common/FileButton.svelte';
  import Notice from '../common/Notice.svelte';
  import type { Outcome } from '../history/import-all.ts';
  import { downloadProgress, saved, studentName } from '../shell/saved.svelte.ts';

  const received = $derived(
    saved.progress.entries().filter(([key]) => /^(exercise|assignment|link|gauntlet)\//.test(key)),
  );
  let outcome = $state<Outcome | null>(null);

  $effect(saved.probe);

  async function importFile(bytes: Uint8Array, name: string): Promise<void> {
    outcome = { tone: 'info', text: 'Importing…' };
    try {
      outcome = await (await import('../history/import-all.ts')).importAll(bytes);
    } catch (error) {
      outcome = { tone: 'bad', text: `${name}: ${messageOf(error)}` };
    }
  }

  function nameOf(key: string, { title, updatedAt }: Work): string {
    if (key.startsWith('exercise/')) return cut(title || 'An exercise', 120);
    if (key.startsWith('assignment/')) return cut(title || 'An assignment', 120);
    const link = title ? `“${cut(title, 120)}”` : 'a link';
    return `Your edits to ${link}, ${new Date(updatedAt).toLocaleDateString()}`;
  }

  function remove(key: string): void {
    if (!confirm('Delete your work on this for good? Export your progress first to keep a copy.'))
      return;
    const steps = saved.progress
      .entries()
      .filter(([each]) => each.startsWith(workKey.step(key, '')));
    saved.change((progress) =>
      [key, ...steps.map(([each]) => each)].forEach((each) => progress.remove(each)),
    );
    void import('../history/result-store.ts').then(({ removeResults }) => removeResults(key));
  }
</script>

<section class="stack">
  <h2>Your work</h2>
  <p class="muted">
    {saved.isSaving
      ? 'It is saved in this browser as you type. A browser may clear it, as Safari does after seven days away. Export it to keep a copy, or to import it in another.'
      : 'This browser is not saving it. Export it before you close the page.'}
  </p>
  {#if received.length > 0}
    <ul aria-label="Exercises and links">
      {#each received as [key, work] (key)}
        {const name = $derived(nameOf(key, work))}
        <li>
          {#if work.source}<a href="#/{key}">{name}</a>{:else}{name}{/if}{work.passed
            ? ' (passed)'
            : ''}
          <button class="quiet small" aria-label="Delete {name}" onclick={() => remove(key)}>
            Delete
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <label class="field name">
    Your name, if the export is for a teacher
    <input autocomplete="name" maxlength={LONGEST_NAME} bind:value={studentName.value} />
  </label>
  <div class="row">
    <button onclick={downloadProgress}>Export progress</button>
    <FileButton label="Import progress" onopen={importFile} />
  </div>
  {#if hasModelAnswers(saved.progress)}
    <Notice tone="warn">The export holds your model answers, so keep it from your students.</Notice>
  {/if}
  {#if outcome}<Notice tone={outcome.tone}>{outcome.text}</Notice>{/if}
</section>

<style>
  h2 {
    font: 600 1.55rem var(--serif);
  }
  .name {
    max-width: 22rem;
  }
  ul {
    margin: 0;
    line-height: 1.8;
    overflow-wrap: anywhere;
  }
</style>
