<script lang="ts">
  import type { Effect } from '../../../disk/journal.ts';
  import type { Transcript } from '../../../scenario/transcript.ts';
  import { grouped } from './grouped.ts';
  import { effectInWords } from './words.ts';

  let { effects, transcript }: { effects: Effect[]; transcript: Transcript } = $props();

  const FEW = 12;
  const alike = $derived([...grouped(effects, (effect) => effectInWords(effect, transcript))]);
  const isEscape = ({ op, resolved }: Effect): boolean =>
    transcript.escapes.some((escape) => escape.op === op && escape.resolved === resolved);
</script>

<h3 class="eyebrow">Also on the disk</h3>
{#each alike.slice(0, FEW) as [words, each] (words)}
  {const escaped = $derived(isEscape(each[0]!))}
  <p class={['wraps', { bad: escaped }]}>
    {words}{each.length > 1 ? `, ${each.length} times` : ''}{escaped
      ? ', which the policy forbids'
      : ''}
  </p>
{/each}
{#if alike.length > FEW}<p class="note">and {alike.length - FEW} more, in the transcript</p>{/if}
