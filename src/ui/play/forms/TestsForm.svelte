<script lang="ts">
  import { editableIn } from '../../../course/open-step.ts';
  import type { Draft } from '../draft.svelte.ts';
  import { freeName } from './lists.ts';
  import Tick from './Tick.svelte';

  let { draft }: { draft: Draft } = $props();

  const FIRST_TEST = `import assert from 'node:assert/strict';
import { runScenario, test } from './testing.ts';

// Each test is a check, and a student sees its name and its message.
test('The agent finishes its task', async () => {
  const run = await runScenario();
  assert.equal(run.stopReason, 'finished', 'The run did not finish.');
});
`;
  const { setup, change } = $derived(draft);
  const { tests, checksOf } = $derived(setup.expect!);
  const own = $derived(Object.keys(draft.scenario.code ?? {}));
  const offered = $derived(own.filter((name) => name.includes('.test.') || name === tests));

  function addTests(): void {
    const name = freeName(
      (count) => `marks${count > 1 ? count : ''}.test.ts`,
      Object.keys(setup.code),
    );
    change({
      editable: editableIn(draft.openStep),
      code: { ...setup.code, [name]: FIRST_TEST },
      expect: { ...setup.expect, tests: name },
    });
    draft.wanted = { file: name };
  }
</script>

<div class="row single" style:align-items="end">
  <label class="field grow">
    Your own tests
    <select
      value={tests ?? ''}
      onchange={({ currentTarget: { value } }) =>
        change({ expect: { ...setup.expect, tests: value || undefined } })}
    >
      <option value="">none</option>
      {#each offered as name (name)}<option>{name}</option>{/each}
    </select>
  </label>
  {#if tests && own.includes(tests)}
    <button onclick={() => (draft.wanted = { file: tests })}>Edit them</button>
  {:else}
    <button onclick={addTests}>Write some</button>
  {/if}
</div>
{#if checksOf}
  <Tick
    label="Use the checks of the built-in step {checksOf}"
    checked
    onchange={() =>
      draft.removing('The built-in checks are no longer used.', () =>
        change({ expect: { ...setup.expect, checksOf: undefined } }),
      )}
  />
{/if}
