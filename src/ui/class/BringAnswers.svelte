<script lang="ts">
  import { InputError } from '../../core/errors.ts';
  import { counted, cut } from '../../core/text.ts';
  import { readAnswers, readLinks } from '../../marking/read-answers.ts';
  import type { Submission } from '../../marking/submission.ts';
  import { chosenIn, droppedIn, type Offered } from '../common/dropped.ts';
  import DropTarget from '../common/DropTarget.svelte';
  import Icon from '../common/Icon.svelte';
  import type { ClassWork } from './class-work.svelte.ts';

  let { work }: { work: ClassWork } = $props();

  const NAMED = 5;
  const PASTED = /^pasted link (\d+)$/;
  const { added, count } = $derived(work);
  const repeated = $derived(added?.duplicates.map(({ student }) => cut(student, 40)) ?? []);
  let pasted = $state('');

  function addFiles(offered: Offered[] | Promise<Offered[]>): void {
    void work.add(async function* (): AsyncGenerator<Submission> {
      for (const { path, file } of await offered)
        if (file) yield* readAnswers({ path, size: file.size, read: async () => file });
    });
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    addFiles(chosenIn(input.files!));
    input.value = '';
  }

  export function addPasted(): void {
    const text = pasted;
    if (!text.trim()) return;
    void work.add(function* (): Generator<Submission> {
      const before = Math.max(
        0,
        ...work.origins.map((from) => Number(PASTED.exec(from)?.[1] ?? 0)),
      );
      let isAny = false;
      for (const each of readLinks(text, (nth) => `pasted link ${before + nth}`)) {
        isAny = true;
        yield each;
      }
      if (!isAny) throw new InputError('It holds no link to an answer: nothing in it has #/s/.');
      if (pasted === text) pasted = '';
    });
  }
</script>

<section class="card stack">
  <h2>2. What was handed in</h2>
  <div class="row">
    <label class="button" style:position="relative">
      <Icon name="file" />Answers<input class="screen-reader" type="file" multiple {onchange} />
    </label>
    <label class="button" style:position="relative">
      <Icon name="folder" />A folder<input
        class="screen-reader"
        type="file"
        webkitdirectory
        {onchange}
      />
    </label>
    <span class="note">Files, zips or progress files. You can drop them here.</span>
  </div>
  <div class="row single" style:align-items="end">
    <label class="field grow">
      Or paste links
      <textarea class="mono" style:max-height="6rem" bind:value={pasted}></textarea>
    </label>
    <button onclick={addPasted}>Add</button>
  </div>
  <p class="wraps" role="status">
    {#if work.pending > 0 && work.status !== 'running'}Reading…
    {:else if count > 0 || added}
      <strong>{counted(count, 'answer')}</strong>{added && added.count < count
        ? `, ${added.count} of them new`
        : ''}.
      {#if repeated.length > 0}
        {counted(repeated.length, 'duplicate')} left out: {repeated
          .slice(0, NAMED)
          .join(', ')}{repeated.length > NAMED ? ' and more' : ''}.
      {/if}
    {/if}
  </p>
</section>
<DropTarget ondrop={(transfer) => addFiles(droppedIn(transfer))}>
  Drop the answers, their folder or their zip
</DropTarget>
