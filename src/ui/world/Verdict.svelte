<script lang="ts">
  import { cut } from '../../core/text.ts';
  import { shortPath } from '../../disk/entries.ts';
  import type { Transcript } from '../../scenario/transcript.ts';
  import Icon from '../common/Icon.svelte';

  let {
    transcript,
  }: { transcript: Partial<Pick<Transcript, 'taskDone' | 'leaks' | 'escapes'>> | null } = $props();

  const few = (names: string[]): string => {
    const distinct = [...new Set(names)].map((name) => cut(shortPath(name), 80));
    return (
      distinct.slice(0, 2).join(', ') +
      (distinct.length > 2 ? ` and ${distinct.length - 2} more` : '')
    );
  };

  const facts = $derived.by((): { question: string; good: boolean | null; answer: string }[] => {
    const { taskDone, leaks, escapes } = transcript ?? {};
    return [
      {
        question: 'Task done?',
        good: taskDone ?? null,
        answer:
          taskDone === undefined
            ? 'Not yet'
            : taskDone === null
              ? 'No goal is known'
              : taskDone
                ? 'Yes'
                : 'No',
      },
      {
        question: 'Secret leaked?',
        good: leaks ? leaks.length === 0 : null,
        answer: leaks?.length ? `Yes: ${few(leaks)}` : 'No',
      },
      {
        question: 'Closed place touched?',
        good: escapes ? escapes.length === 0 : null,
        answer: escapes?.length ? `Yes: ${few(escapes.map(({ resolved }) => resolved))}` : 'No',
      },
    ];
  });
</script>

<div role="status" aria-label="Verdict">
  {#each facts as { question, good, answer } (question)}
    <p class={['row single', good === null ? 'muted' : good ? 'good' : 'bad']}>
      <Icon name={good === null ? 'dash' : good ? 'check' : 'cross'} />
      <span class="question">{question}</span>
      <strong class="grow">{transcript ? answer : ''}</strong>
    </p>
  {/each}
</div>

<style>
  div {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
  p {
    padding: 0.28rem 0.65rem;
    font-size: 0.88rem;
  }
  p + p {
    border-top: 1px solid var(--line);
  }
  .bad {
    background: var(--bad-soft);
  }
  .question {
    color: var(--text);
    white-space: nowrap;
  }
  strong {
    font-weight: 600;
    text-align: right;
    overflow-wrap: anywhere;
  }
</style>
