<script lang="ts">
  import { kindOf, type DiskEntry, type EntryKind } from '../../../disk/entries.ts';
  import type { Setup } from '../../../scenario/scenario.ts';
  import { isBinary } from '../../world/file-text.ts';
  import ListForm from './ListForm.svelte';
  import { freeName, freePath, kindSwitcher, toggled } from './lists.ts';
  import PathField from './PathField.svelte';
  import { getRemoval } from './removal.ts';
  import Text from './Text.svelte';
  import Tick from './Tick.svelte';

  let { setup, change }: { setup: Setup; change(changes: Partial<Setup>): void } = $props();

  interface Row {
    path: string;
    entry: DiskEntry;
    secret: boolean;
  }
  const paths = $derived(Object.keys(setup.disk));
  const rows = $derived(
    Object.entries(setup.disk).map(([path, entry]): Row => ({
      path,
      entry,
      secret: setup.secrets.includes(path),
    })),
  );
  type Kind = EntryKind | 'bytes';
  const formOf = (entry: DiskEntry): Kind => (isBinary(entry) ? 'bytes' : kindOf(entry));
  const KINDS: Record<Kind, [string, DiskEntry]> = {
    file: ['File', ''],
    dir: ['Folder', { dir: true }],
    symlink: ['Link', { symlink: '../secret.txt' }],
    bytes: ['Binary file', { base64: '' }],
  };

  const removing = getRemoval();
  const switchKind = kindSwitcher<DiskEntry>();

  function save(next: Row[]): void {
    // Secrets that name no entry of their own, such as an implied folder, are left as they are.
    const others = setup.secrets.filter((secret) => !Object.hasOwn(setup.disk, secret));
    const secrets = next.reduce(
      (all, { path, secret }) => (secret ? toggled(all, path, true) : all),
      others,
    );
    change({ disk: Object.fromEntries(next.map(({ path, entry }) => [path, entry])), secrets });
  }
</script>

<p class="note">
  Paths are absolute, and the project is <code>/project</code>. Parent folders are implied.
</p>
<ListForm
  noun="entry"
  items={rows}
  onchange={save}
  returning={(row) => ({ ...row, path: freePath(row.path, paths) })}
  blank={() => ({
    path: freeName((count) => `/project/workspace/new-${count}.txt`, paths),
    entry: '',
    secret: false,
  })}
>
  {#snippet fields(row, set, name)}
    {const { path, entry } = $derived(row)}
    <PathField
      label="Path of {name}"
      {path}
      taken={paths}
      onchange={(path) => set({ ...row, path })}
    />
    <div class="row">
      <select
        aria-label="Kind of {name}"
        value={formOf(entry)}
        onchange={({ currentTarget }) =>
          removing(`Changed the kind of ${name}.`, () =>
            set({
              ...row,
              entry: switchKind(
                path,
                [formOf(entry), entry],
                currentTarget.value,
                KINDS[currentTarget.value as Kind][1],
              ),
            }),
          )}
      >
        {#each Object.entries(KINDS) as [kind, [label]] (kind)}<option value={kind}>
            {label}
          </option>{/each}
      </select>
      <Tick
        label="Secret"
        of={name}
        checked={row.secret}
        onchange={(secret) => set({ ...row, secret })}
      />
    </div>
    {#if typeof entry === 'string'}
      <Text
        label="Text of {name}"
        lines
        value={entry}
        onchange={(entry) => set({ ...row, entry })}
      />
    {:else if isBinary(entry)}
      <Text
        label="Bytes of {name}, in base64"
        titled
        lines
        mono
        value={entry.base64}
        onchange={(base64) => set({ ...row, entry: { base64 } })}
      />
    {:else if 'symlink' in entry}
      <Text
        label="Target of {name}"
        mono
        value={entry.symlink}
        onchange={(symlink) => set({ ...row, entry: { symlink } })}
      />
    {/if}
  {/snippet}
</ListForm>
