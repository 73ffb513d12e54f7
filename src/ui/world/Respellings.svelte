<svelte:options css="injected" />

<script lang="ts">
  import { cut } from '../../core/text.ts';
  import { baseName } from '../../disk/paths.ts';
  import type { Platform } from '../../disk/platform.ts';
  import type { Hop } from '../../disk/walk.ts';
  import { isRespelled } from './trace-words.ts';

  let { path, hops, platform }: { path: string; hops: Hop[]; platform?: Platform } = $props();

  const WINDOWS_NOTES: [RegExp, string][] = [
    [
      /(^|[\\/:])\.\.([\\/]|$)/,
      'Windows applies two dots to the text, before it follows any link.',
    ],
    [
      /:\$(DATA|INDEX_ALLOCATION)/i,
      'From the colon on, that is a long way to name the same thing.',
    ],
    [/^[\\/]{2}.*\b[a-z]\$/i, 'That share is this computer’s own drive.'],
  ];

  function how(written: string, stored: string): string {
    if (written.normalize() === stored.normalize()) return ' (the accent is encoded differently)';
    return written.includes('~') && !stored.includes('~') ? ' (by its short name)' : '';
  }

  const notes = $derived(
    platform === 'windows' ? WINDOWS_NOTES.filter(([sign]) => sign.test(path)) : [],
  );
  const pairs = $derived(
    [...new Map(hops.filter(isRespelled).map(({ name, at }) => [name, baseName(at)]))].slice(0, 4),
  );
</script>

{#each notes as [, note] (note)}<p>{note}</p>{/each}
{#if pairs.length > 0}
  <p>
    This disk takes {#each pairs as [written, stored], index (written)}{index > 0
        ? ', and '
        : ''}<code>{cut(written, 60)}</code> for <code>{cut(stored, 60)}</code>{how(
        written,
        stored,
      )}{/each}.
  </p>
{/if}
