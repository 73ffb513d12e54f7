<script lang="ts">
  import { canonical } from '../../core/canonical.ts';
  import { decodeText } from '../../core/decode-text.ts';
  import { InputError } from '../../core/errors.ts';
  import { counted, cut } from '../../core/text.ts';
  import { withoutModelAnswers } from '../../course/assignment.ts';
  import { COURSES } from '../../course/courses.ts';
  import { linksIn } from '../../marking/links-in.ts';
  import type { Source } from '../../marking/subject.ts';
  import { readScenarioFile } from '../../scenario/validate.ts';
  import FileButton from '../common/FileButton.svelte';
  import Notice from '../common/Notice.svelte';
  import type { ClassWork } from './class-work.svelte.ts';
  import { playgroundCopy } from './playground-copy.ts';

  let { work }: { work: ClassWork } = $props();

  const { subject, source } = $derived(work);
  const chosen = $derived(source && 'course' in source ? source.course : '');
  const drafted = $derived(playgroundCopy());
  const isOffered = $derived(
    !!drafted && canonical(drafted) !== canonical(subject?.scenario ?? {}),
  );
  const isMended = $derived(
    isOffered && !!subject?.scenario && drafted!.title === subject.scenario.title,
  );
  let link = $state('');
  let standing: HTMLElement;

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

  async function openLink(): Promise<void> {
    await work.use('The link', () => fromLink(link));
    if (!work.problem) link = '';
  }

  const useDrafted = (): Promise<void> =>
    work.use('The playground’s copy', () => ({ scenario: drafted! }));

  /** Opens a link that was pasted or, for lack of any copy, the playground's. Gives false if that failed. */
  export async function settle(): Promise<boolean> {
    const opening = link.trim() ? openLink() : !subject && drafted ? useDrafted() : null;
    await opening;
    return !opening || !work.problem;
  }
</script>

<section class="card stack">
  <h2>1. Your own copy</h2>
  <div class="row">
    <FileButton
      label="Assignment"
      onopen={(bytes, name) => work.use(name, () => fromFile(bytes))}
    />
    <p bind:this={standing} tabindex="-1" class={['grow wraps', { note: !subject }]} role="status">
      {#if subject}
        <strong>{cut(subject.course.title, 120)}</strong>, {counted(
          subject.course.steps.length,
          'step',
        )}
      {:else}The file that Share gave you.{/if}
    </p>
  </div>
  {#if isMended}<Notice tone="warn">
      The playground has another version of this. The marks follow the one that is open here.
    </Notice>{/if}
  {#if isOffered}
    <div class="row single">
      <button onclick={() => (void useDrafted(), standing.focus())}>Use the playground’s</button>
      <span class="note clip">{drafted!.title}</span>
    </div>
  {/if}
  <form
    class="row single"
    style:align-items="end"
    onsubmit={(event) => (event.preventDefault(), openLink())}
  >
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
  {#if !subject && !drafted}
    <p class="note">
      New to this? <a href="#/play?teach">Write an assignment</a>, or try the example there.
    </p>
  {/if}
</section>
