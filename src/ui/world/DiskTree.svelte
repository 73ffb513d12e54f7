<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { kindOf, type DiskEntry } from '../../disk/entries.ts';
  import { baseName } from '../../disk/paths.ts';
  import type { Policy } from '../../disk/policy.ts';
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import LongText from '../common/LongText.svelte';
  import VirtualList from '../common/VirtualList.svelte';
  import AccessMark from './AccessMark.svelte';
  import { diskRows } from './disk-rows.ts';
  import { isBinary, textOf } from './file-text.ts';

  interface Props {
    start: Map<string, DiskEntry>;
    now: Map<string, DiskEntry>;
    policy: Policy;
    /** Resolved paths. */
    secrets: string[];
  }
  let { start, now, policy, secrets }: Props = $props();

  const ICONS = { file: 'file', dir: 'folder', symlink: 'link' } as const;
  const folded = new SvelteSet<string>();
  let selectedPath = $state('');
  let openPath = $state('');

  const rows = $derived(diskRows(start, now, folded));
  const selected = $derived(rows.findIndex(({ path }) => path === selectedPath));
  const opened = $derived(rows.find(({ path }) => path === openPath));
  const before = $derived(start.get(openPath));

  function activate(index: number): void {
    const { path, entry } = rows[index]!;
    if (kindOf(entry) !== 'dir') openPath = openPath === path ? '' : path;
    else if (!folded.delete(path)) folded.add(path);
  }
</script>

<VirtualList
  label="Disk"
  items={rows}
  {selected}
  maxRows={10}
  onselect={(index) => (selectedPath = rows[index]?.path ?? '')}
  onactivate={activate}
  treeItem={({ level, path, entry }) => ({
    level,
    expanded: kindOf(entry) === 'dir' ? !folded.has(path) : undefined,
  })}
>
  {#snippet row({ path, entry, level, change })}
    {const kind = $derived(kindOf(entry))}
    <span class="muted" style:margin-left="{Math.min(level - 1, 8) * 0.9}rem">
      <Icon name={ICONS[kind]} />
    </span>
    <span class={['mono clip', { deleted: change === 'deleted' }]}>
      {level === 1 ? '/' : ''}{baseName(path)}{kind === 'dir' ? '/' : ''}{folded.has(path)
        ? ' …'
        : ''}{#if typeof entry === 'object' && 'symlink' in entry}<span class="muted">
          {` → ${entry.symlink}`}
        </span>{/if}
    </span>
    {#if change}<span class="tag change">{change}</span>{/if}
    {#if secrets.includes(path)}<span class="tag warn"><Icon name="key" /> secret</span>{/if}
    <span class="grow"></span>
    {#if kind === 'dir' || policy.rules.some((rule) => rule.path === path)}<AccessMark
        access={policy.access(path)}
      />{/if}
  {/snippet}
</VirtualList>

{#if opened}
  {const { entry, change } = $derived(opened)}
  {const asBytes = $derived(isBinary(entry) || isBinary(before))}
  <div class="stack tight">
    <p class="note mono plain-text">{opened.path}</p>
    {#if asBytes}<p class="note">Not UTF-8 text, so it is shown byte by byte.</p>{/if}
    {#if typeof entry === 'object' && !isBinary(entry)}
      <LongText text={'symlink' in entry ? `A link to ${entry.symlink}` : 'A folder'} />
    {:else if change}
      <Await promise={import('../editor/Diff.svelte')}>
        {#snippet children(diff)}
          <diff.default
            before={textOf(before, asBytes)}
            after={change === 'deleted' ? '' : textOf(entry, asBytes)}
          />
        {/snippet}
      </Await>
    {:else}
      <LongText text={textOf(entry, asBytes)} />
    {/if}
  </div>
{/if}

<style>
  .tag {
    flex: none;
    padding: 0 0.4rem;
    border-radius: 1rem;
    background: var(--warn-soft);
    font-size: 0.74rem;
  }
  .change {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .deleted {
    text-decoration: line-through;
  }
</style>
