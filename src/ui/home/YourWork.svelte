<script lang="ts">
  import { messageOf } from '../../core/errors.ts';
  import { cut } from '../../core/text.ts';
  import type { Work } from '../../course/work.ts';
  import FileButton from '../common/FileButton.svelte';
  import Notice from '../common/Notice.svelte';
  import { downloadProgress, saved } from '../shell/saved.svelte.ts';

  const received = $derived(
    saved.progress.entries().filter(([key]) => /^(exercise|link)\//.test(key)),
  );
  let outcome = $state<{ tone: 'good' | 'bad'; text: string } | null>(null);

  async function importFile(bytes: Uint8Array, name: string): Promise<void> {
    try {
      const { importProgress } = await import('../../course/progress-file.ts');
      const { added, updated, kept, unchanged } = saved.change((progress) =>
        importProgress(progress, bytes),
      );
      const counts = `Imported: ${added} new, ${updated} newer in the file, ${kept} newer here and kept, ${unchanged} the same.`;
      outcome = {
        tone: 'good',
        text:
          updated + kept > 0
            ? `${counts} Where the two differ, the step offers the other version too.`
            : counts,
      };
    } catch (error) {
      outcome = { tone: 'bad', text: `${name}: ${messageOf(error)}` };
    }
  }

  function nameOf(key: string, { title, updatedAt }: Work): string {
    if (key.startsWith('exercise/')) return cut(title || 'An exercise', 120);
    const link = title ? `“${cut(title, 120)}”` : 'a link';
    return `Your edits to ${link}, ${new Date(updatedAt).toLocaleDateString()}`;
  }

  function remove(key: string): void {
    if (confirm('Delete your work on this for good? Export your progress first to keep a copy.'))
      saved.change((progress) => progress.remove(key));
  }
</script>

<section class="stack">
  <h2>Your work</h2>
  <p class="muted">
    It is saved in this browser as you type. To move it to another, export it here and import it
    there.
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
  <div class="row">
    <button onclick={downloadProgress}>Export progress</button>
    <FileButton label="Import progress" onopen={importFile} />
  </div>
  {#if outcome}<Notice tone={outcome.tone}>{outcome.text}</Notice>{/if}
</section>

<style>
  h2 {
    font: 600 1.55rem var(--serif);
  }
  ul {
    margin: 0;
    line-height: 1.8;
    overflow-wrap: anywhere;
  }
</style>
