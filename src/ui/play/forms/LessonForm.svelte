<script lang="ts">
  import { counted } from '../../../core/text.ts';
  import type { Setup } from '../../../scenario/scenario.ts';
  import LinkedLesson from '../LinkedLesson.svelte';
  import ListForm from './ListForm.svelte';
  import Text from './Text.svelte';
  import Tick from './Tick.svelte';

  let { setup, change }: { setup: Setup; change(changes: Partial<Setup>): void } = $props();

  const { lesson = '', hints = [] } = $derived(setup);
  let isPreviewing = $state(false);
</script>

<details>
  <summary>
    Lesson text and hints
    <span class="note">{lesson ? 'some text' : 'no text'}, {counted(hints.length, 'hint')}</span>
  </summary>
  <div class="stack">
    <Text
      label="Lesson, in Markdown"
      titled
      lines
      placeholder="No HTML or images. Links go to http(s) or #."
      value={lesson}
      onchange={(text) => change({ lesson: text || undefined })}
    />
    <ListForm
      noun="hint"
      items={hints}
      blank={() => ''}
      onchange={(all) => change({ hints: all.length > 0 ? all : undefined })}
    >
      {#snippet fields(hint, set, name)}<Text
          label="Text of {name}"
          lines
          value={hint}
          onchange={set}
        />{/snippet}
    </ListForm>
    <Tick label="Preview" checked={isPreviewing} onchange={(wanted) => (isPreviewing = wanted)} />
    {#if isPreviewing}<div class="block stack"><LinkedLesson {lesson} {hints} /></div>{/if}
  </div>
</details>
