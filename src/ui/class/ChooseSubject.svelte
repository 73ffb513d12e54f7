<script lang="ts">
  import { decodeText } from '../../core/decode-text.ts';
  import { InputError } from '../../core/errors.ts';
  import { counted, cut } from '../../core/text.ts';
  import { withoutModelAnswers } from '../../course/assignment.ts';
  import { COURSES } from '../../course/courses.ts';
  import { linksIn } from '../../marking/links-in.ts';
  import type { Source } from '../../marking/subject.ts';
  import { readScenarioFile } from '../../scenario/validate.ts';
  import FileButton from '../common/FileButton.svelte';
  import type { ClassWork } from './class-work.svelte.ts';

  let { work }: { work: ClassWork } = $props();

  const { subject, source } = $derived(work);
  const chosen = $derived(source && 'course' in source ? source.course : '');
  let link = $state('');

  function fromLink(text: string): Source {
    const [found = new InputError('It is no link to a scenario: it has no #/s/ in it.')] =
      linksIn(text);
    if (found instanceof InputError) throw found;
    return { scenario: withoutModelAnswers(found) };
  }

  function fromFile(bytes: Uint8Array): Source {
    const text = decodeText(bytes);
    if (/^\s*https?:/.test(text)) return fromLink(text);
    return { scenario: withoutModelAnswers(readScenarioFile(bytes).scenario) };
  }

  async function openLink(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await work.use('The link', () => fromLink(link));
    if (!work.problem) link = '';
  }
</script>

<section class="card stack">
  <h2>1. Your own copy</h2>
  <div class="row">
    <FileButton
      label="Assignment"
      onopen={(bytes, name) => work.use(name, () => fromFile(bytes))}
    />
    <p class={['grow wraps', { note: !subject }]} role="status">
      {#if subject}
        <strong>{cut(subject.course.title, 120)}</strong>, {counted(
          subject.course.steps.length,
          'step',
        )}
      {:else}The file that Share gave you.{/if}
    </p>
  </div>
  <form class="row single" style:align-items="end" onsubmit={openLink}>
    <label class="field grow">Or its link <input class="mono" bind:value={link} /></label>
    <button>Open</button>
  </form>
  <label class="field">
    Or a built-in course
    <select
      value={chosen}
      onchange={({ currentTarget: { value } }) => work.use('The course', () => ({ course: value }))}
    >
      <option value="" disabled>Choose one</option>
      {#each COURSES as { id, title } (id)}<option value={id}>{title}</option>{/each}
    </select>
  </label>
  {#if !subject}
    <p class="note">
      New to this? <a href="#/play">Build one in the playground</a>, which has an example.
    </p>
  {/if}
</section>
