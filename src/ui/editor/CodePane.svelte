<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { CodeError } from '../../core/errors.ts';
  import type { Files } from '../../core/files.ts';
  import Tabs, { type Tab } from '../common/Tabs.svelte';
  import Editor from './Editor.svelte';

  interface Props {
    scope: string;
    files: Files;
    editable: string[];
    readOnly?: string[];
    /** Tabs that are not files. `view` draws the one that is open. */
    views?: Tab[];
    view?: Snippet<[string]>;
    /** A word beside some files' names. */
    badges?: Record<string, string>;
    selected?: string;
    error: CodeError | null;
    onchange(file: string, text: string): void;
    /** The editor has got the focus. */
    onenter?(): void;
    /** Buttons under the editor. */
    tools?: Snippet<[string]>;
  }
  let {
    scope,
    files,
    editable,
    readOnly = [],
    views = [],
    view,
    badges = {},
    selected = $bindable(''),
    error,
    onchange,
    onenter,
    tools,
  }: Props = $props();

  const tabs = $derived<Tab[]>([
    ...editable.map((id) => ({ id, label: id, badge: badges[id] })),
    ...views,
    ...readOnly.map((id) => ({ id, label: id, badge: badges[id] ?? 'read-only' })),
  ]);
  const open = $derived((tabs.find(({ id }) => id === selected) ?? tabs[0])?.id ?? '');
  const isView = $derived(views.some(({ id }) => id === open));

  $effect(() => {
    const file = error?.file;
    if (file && untrack(() => tabs).some(({ id }) => id === file)) selected = file;
  });
</script>

<Tabs label="Files" {tabs} bind:selected={() => open, (id) => (selected = id)} />
<!-- A view stays alive behind the editor, so that a table is not lost by a look at the code. -->
{#each views as { id, label } (id)}
  <div class="view padded" role="tabpanel" aria-label={label} tabindex="0" hidden={id !== open}>
    {@render view?.(id)}
  </div>
{/each}
{#if open && !isView}
  <Editor
    {scope}
    {files}
    file={open}
    readOnly={!editable.includes(open)}
    {error}
    {onchange}
    {onenter}
  />
  <div class="tools row">
    <p class="keys note"><span><kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor</span></p>
    {@render tools?.(open)}
  </div>
{/if}

<style>
  .view {
    position: relative;
    flex: 1;
    min-height: 6rem;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .tools {
    flex: none;
    justify-content: end;
    gap: 0.2rem;
    min-height: 2.2rem;
    padding: 0.2rem 0.5rem 0.2rem 1rem;
  }
  .keys {
    flex: 1 1 0;
    font-size: 0.78rem;
    container-type: inline-size;
  }
  /* The hint takes what room is left, and never a row of the editor's. */
  @container (width < 7rem) {
    .keys span {
      position: absolute;
      clip-path: inset(50%);
      white-space: nowrap;
      width: 1px;
      overflow: hidden;
    }
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
