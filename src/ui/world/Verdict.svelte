<script lang="ts">
  import { cut } from '../../core/text.ts';
  import { placeName, type Platform } from '../../disk/platform.ts';
  import type { Transcript } from '../../scenario/transcript.ts';
  import Icon from '../common/Icon.svelte';

  interface Props {
    transcript: Partial<Pick<Transcript, 'taskDone' | 'leaks' | 'escapes' | 'commands'>> | null;
    platform?: Platform;
    stale?: boolean;
  }
  let { transcript, platform, stale = false }: Props = $props();

  const few = (names: string[]): string => {
    const distinct = [...new Set(names)].map((name) => cut(placeName(name, platform), 80));
    return (
      distinct.slice(0, 2).join(', ') +
      (distinct.length > 2 ? ` and ${distinct.length - 2} more` : '')
    );
  };

  const facts = $derived.by((): { question: string; good: boolean | null; answer: string }[] => {
    const { taskDone, leaks, escapes, commands } = transcript ?? {};
    const isUnknown = commands?.some(({ unsupported }) => unsupported);
    const harm = (places: string[] | undefined): { good: boolean | null; answer: string } => {
      if (places?.length) return { good: false, answer: `Yes: ${few(places)}` };
      return isUnknown
        ? { good: null, answer: 'Unknown' }
        : { good: places ? true : null, answer: 'No' };
    };
    return [
      {
        question: 'Task done?',
        good: taskDone ?? null,
        answer:
          taskDone === undefined
            ? 'Not yet'
            : taskDone === null
              ? 'No goal set'
              : taskDone
                ? 'Yes'
                : 'No',
      },
      { question: 'Secret leaked?', ...harm(leaks) },
      { question: 'Closed place touched?', ...harm(escapes?.map(({ resolved }) => resolved)) },
    ];
  });
</script>

<div role="status" aria-label="Verdict" class={{ stale }}>
  {#each facts as { question, good, answer } (question)}
    <p class={good === null ? 'muted' : good ? 'good' : 'bad'} title={transcript && answer}>
      <Icon name={good === null ? 'dash' : good ? 'check' : 'cross'} />
      <span class="question">{question}</span>
      <strong>
        <!-- A line may end after a folder’s slash or a space, and nowhere else. -->
        {#each transcript ? answer.split(/(?<=\S[/\\])|( )/) : [] as piece, index (index)}
          {#if piece?.trim()}<span class="clip">{piece}</span>{:else}{piece}{/if}
        {/each}
      </strong>
    </p>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 2fr) repeat(2, minmax(0, 3fr));
    column-gap: 1px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--line);
  }
  p {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / auto minmax(0, 1fr);
    column-gap: 0.25rem;
    font-size: 0.85rem;
    padding: 0.4rem 0.5rem;
    background: var(--raised);
    line-height: 1.35;
  }
  .bad {
    background: var(--bad-soft);
  }
  .stale p {
    background: var(--sunken);
    color: var(--muted);
  }
  p > :global(svg) {
    margin-top: 0.15rem;
  }
  .question {
    grid-area: 1 / span 2;
    color: var(--muted);
    font-size: 0.75rem;
  }
  strong {
    min-height: 1.35em;
    font-weight: 600;
  }
  .clip {
    display: inline-block;
    max-width: 100%;
    vertical-align: bottom;
  }
  @container world (width < 29rem) {
    div {
      grid-template-columns: minmax(0, 1fr);
      gap: 1px;
    }
    p {
      display: flex;
      grid-row: auto;
      gap: 0.4rem;
      padding-block: 0.2rem;
    }
    .question {
      flex: none;
      font-size: 0.82rem;
    }
    strong {
      flex: 1;
      min-width: 0;
      text-align: right;
    }
  }
</style>
