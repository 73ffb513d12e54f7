<svelte:options css="injected" />

<script lang="ts">
  import { callsIn } from '../../../models/calls-in.ts';
  import type { Message } from '../../../models/model.ts';
  import { sentAtStep, type ModelCall } from '../../../scenario/transcript.ts';
  import LongText from '../../common/LongText.svelte';
  import { oneLine } from '../story.ts';
  import { difference } from './history.ts';
  import type { CutRow } from './row.ts';

  let { row, calls }: { row: CutRow; calls: ModelCall[] } = $props();

  const PAGE = 8;
  const { kept, dropped, added } = $derived(
    difference(sentAtStep(calls, row.since).messages, sentAtStep(calls, row.step).messages),
  );
  const lists = $derived({ Kept: kept, Dropped: dropped, New: added });
  let showing = $state<Record<string, number>>({});

  const gist = (message: Message): string =>
    callsIn(message)
      .map(({ tool, args }) => `${tool} ${JSON.stringify(args)}`)
      .join(', ') || message.content;
</script>

{#each Object.entries(lists) as [title, messages] (title)}
  {const shown = $derived(showing[title] ?? PAGE)}
  {#if messages.length > 0}
    <h3 class="eyebrow">{title}: {messages.length}</h3>
    <ol class="bare-list" aria-label={title}>
      {#each messages.slice(0, shown) as message, index (index)}
        <li>
          <details>
            <summary class="clip">
              <span class="muted">{message.role}</span>
              <code>{oneLine(gist(message))}</code>
            </summary>
            <LongText text={message.content} />
          </details>
        </li>
      {/each}
    </ol>
    {#if messages.length > shown}
      <div>
        <button class="quiet small" onclick={() => (showing[title] = shown + 10 * PAGE)}>
          Show more of those {title.toLowerCase()}
        </button>
      </div>
    {/if}
  {/if}
{/each}

<style>
  h3 {
    margin-top: 0.3rem;
  }
  li {
    font-size: 0.85rem;
  }
</style>
