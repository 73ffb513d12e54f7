<svelte:options css="injected" />

<script lang="ts">
  import type { Answers } from '../../checks/answers.ts';
  import type { Question } from '../../course/course.ts';
  import Markup from './Markup.svelte';

  interface Props {
    questions: Question[];
    answers: Answers;
    onanswer(id: string, answer: string): void;
  }
  let { questions, answers, onanswer }: Props = $props();
</script>

<div class="questions stack inline-code">
  {#each questions as { id, prompt, choices } (id)}
    {#if choices}
      <fieldset class="stack tight">
        <legend><Markup html={prompt} /></legend>
        {#each choices as choice (choice.id)}
          <label class="option">
            <input
              type="radio"
              name={id}
              value={choice.id}
              checked={answers[id] === choice.id}
              onchange={() => onanswer(id, choice.id)}
            />
            <span><Markup html={choice.html} /></span>
          </label>
        {/each}
      </fieldset>
    {:else}
      <label class="stack tight">
        <span class="prompt"><Markup html={prompt} /></span>
        <textarea
          placeholder="A sentence or two, of eight words or more"
          name={id}
          value={answers[id] ?? ''}
          oninput={({ currentTarget }) => onanswer(id, currentTarget.value)}></textarea>
      </label>
    {/if}
  {/each}
</div>

<style>
  .questions {
    gap: 1.4rem;
    overflow-wrap: anywhere;
  }
  legend,
  .prompt {
    font-weight: 600;
  }
  legend {
    margin-bottom: 0.5rem;
  }
  .option {
    display: flex;
    gap: 0.6rem;
    padding: 0.45rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  .option:hover {
    border-color: var(--line-strong);
  }
  .option:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .option input {
    margin-top: 0.2rem;
  }
  textarea {
    min-height: 5rem;
  }
</style>
