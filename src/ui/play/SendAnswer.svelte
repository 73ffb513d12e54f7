<script lang="ts">
  import { untrack } from 'svelte';
  import type { Files } from '../../core/files.ts';
  import { tidyName } from '../../core/names.ts';
  import type { Scenario } from '../../scenario/scenario.ts';
  import NameField, { nameFor } from '../assignment/NameField.svelte';
  import Dialog from '../common/Dialog.svelte';
  import ShareScenario from './ShareScenario.svelte';

  /** An exercise on its way back: it is sent as it came, with the answer beside it. */
  let { scenario, answer, onclose }: { scenario: Scenario; answer?: Files; onclose(): void } =
    $props();

  let name = $state(untrack(() => nameFor(scenario)));
  const student = $derived((answer && tidyName(name)) || undefined);
</script>

<Dialog title={answer ? 'Send your answer' : 'Send this exercise'} {onclose}>
  {#if answer}<NameField bind:name isMine={!scenario.answer} />{/if}
  <ShareScenario scenario={{ ...scenario, answer, student }} />
</Dialog>
