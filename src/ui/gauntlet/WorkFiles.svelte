<script lang="ts">
  import type { CodeError } from '../../core/errors.ts';
  import { filterFiles, type Files } from '../../core/files.ts';
  import CodePane from '../editor/CodePane.svelte';
  import NewFile from '../editor/NewFile.svelte';
  import type { GauntletWork } from './gauntlet-work.svelte.ts';

  interface Props {
    work: GauntletWork;
    /** The work's files, and those that are lent to it. */
    files: Files;
    error: CodeError | null;
    selected?: string;
  }
  let { work, files, error, selected = $bindable('') }: Props = $props();

  const names = $derived([...new Set([work.mode.entry, ...Object.keys(work.files)])]);

  function remove(file: string): void {
    const rest = filterFiles(work.files, (name) => name !== file);
    work.replace(rest, `Removed ${file}.`, false);
  }
</script>

<CodePane scope={work.key} {files} editable={names} bind:selected {error} onchange={work.edit}>
  {#snippet tools(file)}
    {#if file !== work.mode.entry}
      <button class="quiet small" onclick={() => remove(file)}>Remove this file</button>
    {/if}
    <NewFile taken={names} onadd={(name) => (work.edit(name, ''), (selected = name))} />
  {/snippet}
</CodePane>
