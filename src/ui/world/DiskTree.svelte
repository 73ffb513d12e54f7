<script lang="ts">
  import { counted } from '../../core/text.ts';
  import { kindOf, type DiskEntry } from '../../disk/entries.ts';
  import { baseName } from '../../disk/paths.ts';
  import type { Policy } from '../../disk/policy.ts';
  import Await from '../common/Await.svelte';
  import Icon from '../common/Icon.svelte';
  import VirtualList from '../common/VirtualList.svelte';
  import AccessMark from './AccessMark.svelte';
  import { diskRows } from './disk-rows.ts';

  interface Props {
    start: Map<string, DiskEntry>;
    now: Map<string, DiskEntry>;
    policy: Policy;
    /** Resolved paths. */
    secrets: string[];
    leaked?: string[];
    /** The entries that matter. The others are hidden until they are asked for. */
    only?: ReadonlySet<string>;
    onopen?(): void;
  }
  let { start, now, policy, secrets, leaked = [], only, onopen }: Props = $props();

  const ICONS = { file: 'file', dir: 'folder', symlink: 'link' } as const;
  let folded = $state.raw<ReadonlySet<string>>(new Set());
  let selectedPath = $state('');
  let openPath = $state('');

  // Each failure starts with the least again.
  let showsAll = $derived(!only);
  const others = $derived(only ? [...start.keys()].filter((path) => !only.has(path)).length : 0);
  // One entry takes no more room than the line that would say it is hidden.
  const rows = $derived(diskRows(start, now, folded, showsAll || others < 2 ? undefined : only));
  const selected = $derived(rows.findIndex(({ path }) => path === selectedPath));
  const opened = $derived(rows.find(({ path }) => path === openPath));

  function labelOf(path: string, level: number, isFolder: boolean): string {
    const { native } = policy.spelling;
    if (path === '/UNC:' && policy.platform === 'windows') return '\\\\';
    const name = level === 1 ? native(path) : baseName(path);
    const separator = native('/').at(-1)!;
    return isFolder && !name.endsWith(separator) ? name + separator : name;
  }

  function activate(index: number): void {
    const { path, entry } = rows[index]!;
    if (kindOf(entry) !== 'dir') openPath = openPath === path ? '' : path;
    else
      folded = new Set(
        folded.has(path) ? [...folded].filter((other) => other !== path) : [...folded, path],
      );
    if (openPath === path) onopen?.();
  }
</script>

<VirtualList
  label="Disk"
  items={rows}
  {selected}
  maxRows={10}
  notable={rows.findIndex(({ change }) => change)}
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
      {labelOf(path, level, kind === 'dir')}{folded.has(path)
        ? ' …'
        : ''}{#if typeof entry === 'object' && 'symlink' in entry}<span class="muted">
          {` → ${policy.spelling.native(entry.symlink)}`}
        </span>{/if}
    </span>
    {#if change}<span class="tag">{change}</span>{/if}
    {#if leaked.includes(path)}
      <span class="tag bad"><Icon name="key" /> leaked</span>
    {:else if secrets.includes(path)}
      <span class="tag warn"><Icon name="key" /> secret</span>
    {/if}
    <span class="grow"></span>
    {#if kind === 'dir' || policy.closing(path) || policy.rules.some((rule) => rule.path === path)}<AccessMark
        access={policy.access(path)}
      />{/if}
  {/snippet}
</VirtualList>
{#if others > 1}
  <p class="note row">
    <span class="grow">
      {counted(others, 'other entry', 'other entries')}
      {showsAll ? 'shown' : 'hidden'}.
    </span>
    <button class="small" onclick={() => (showsAll = !showsAll)}>
      {showsAll ? 'Hide them' : 'Show all'}
    </button>
  </p>
{/if}

{#if opened}
  <div class="opened stack tight">
    <Await promise={import('./FileView.svelte')}>
      {#snippet children(file)}{#if opened}<file.default
            row={opened}
            before={start.get(openPath)}
          />{/if}{/snippet}
    </Await>
  </div>
{/if}

<style>
  /* The file loads late, and this keeps its place. */
  .opened {
    min-height: 7rem;
  }
  .deleted {
    text-decoration: line-through;
  }
</style>
