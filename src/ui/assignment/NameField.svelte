<script lang="ts" module>
  import { isAnswer } from '../../course/assignment.ts';
  import type { Scenario } from '../../scenario/scenario.ts';
  import { studentName } from '../shell/saved.svelte.ts';

  /** Someone's answer keeps their name, or their lack of one. */
  export const nameFor = (scenario: Scenario): string =>
    isAnswer(scenario) ? (scenario.student ?? '') : studentName.value;
</script>

<script lang="ts">
  import { LONGEST_NAME } from '../../core/names.ts';

  /** `isMine` has the name remembered for the next time. */
  let { name = $bindable(), isMine }: { name: string; isMine: boolean } = $props();

  function set(typed: string): void {
    name = typed;
    if (isMine) studentName.value = typed;
  }
</script>

<label class="field">
  Your name
  <!-- svelte-ignore a11y_autofocus -->
  <input
    autocomplete="name"
    autofocus={!name}
    maxlength={LONGEST_NAME}
    bind:value={() => name, set}
  />
</label>
