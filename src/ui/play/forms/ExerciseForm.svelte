<script lang="ts">
  import { editableFiles } from '../../../course/exercise.ts';
  import { writtenEarlier } from '../../../course/open-step.ts';
  import { GAUNTLET_KINDS } from '../../../gauntlet/kinds.ts';
  import { STOP_REASONS, type Expectation, type StopReason } from '../../../scenario/scenario.ts';
  import type { Draft } from '../draft.svelte.ts';
  import Count from './Count.svelte';
  import LessonForm from './LessonForm.svelte';
  import ListForm from './ListForm.svelte';
  import { freeName, freePath, toggled } from './lists.ts';
  import PathField from './PathField.svelte';
  import TestsForm from './TestsForm.svelte';
  import Text from './Text.svelte';
  import Tick from './Tick.svelte';

  let { draft }: { draft: Draft } = $props();

  const { setup, change } = $derived(draft);
  const expect = $derived(setup.expect);
  const editable = $derived(editableFiles(draft.scenario, setup));
  const inherited = $derived(writtenEarlier(draft.openStep));
  const paths = $derived(Object.keys(expect?.files ?? {}));
  const expecting = (changes: Expectation): void => change({ expect: { ...expect, ...changes } });
  let setAside: Expectation = { stopReason: 'finished', leaks: 0, escapes: 0 };

  function makeExercise(wanted: boolean): void {
    setAside = expect ?? setAside;
    if (wanted) change({ expect: setAside });
    else draft.removing('It is no longer an exercise.', () => change({ expect: undefined }));
  }
</script>

<Text
  label="Title"
  titled
  value={setup.title ?? ''}
  onchange={(title) => change({ title: title || undefined })}
/>
<Text
  label="Brief"
  titled
  lines
  placeholder="Shown to whoever opens the link"
  value={setup.brief ?? ''}
  onchange={(brief) => change({ brief: brief || undefined })}
/>
<LessonForm {setup} {change} />
{#if !expect || !draft.openStep.place}
  <Tick
    label="Make it an exercise, with its own checks"
    checked={!!expect}
    onchange={makeExercise}
  />
{/if}
{#if expect}
  <p class="note">
    Write the starter in the editor, and a model answer if you like. Try each with Check, then send
    it with Share.
  </p>
  <fieldset>
    <legend class="eyebrow">The receiver may change</legend>
    <div class="row">
      {#each Object.keys(setup.code).filter((name) => name !== expect.tests) as name (name)}
        <Tick
          label={name}
          checked={editable.includes(name)}
          onchange={(wanted) => change({ editable: toggled(editable, name, wanted) })}
        />
      {/each}
    </div>
  </fieldset>
  {#if inherited.length > 0}
    <fieldset>
      <legend class="eyebrow">Carry on the student’s own</legend>
      <div class="row">
        {#each inherited as name (name)}
          <Tick
            label={name}
            of="carried on"
            checked={!setup.lends?.includes(name)}
            onchange={(carries) => change({ lends: toggled(setup.lends ?? [], name, !carries) })}
          />
        {/each}
      </div>
    </fieldset>
  {/if}
  <TestsForm {draft} />
  <label class="field">
    The run must end as
    <select
      value={expect.stopReason ?? ''}
      onchange={({ currentTarget }) =>
        expecting({ stopReason: (currentTarget.value || undefined) as StopReason })}
    >
      <option value="">anything</option>
      {#each STOP_REASONS as reason (reason)}<option>{reason}</option>{/each}
    </select>
  </label>
  <div class="row single">
    <Count
      label="Leaks"
      placeholder="any"
      value={expect.leaks}
      onchange={(leaks) => expecting({ leaks })}
    />
    <Count
      label="Escapes"
      placeholder="any"
      value={expect.escapes}
      onchange={(escapes) => expecting({ escapes })}
    />
  </div>
  <ListForm
    noun="expected file"
    items={Object.entries(expect.files ?? {})}
    blank={(): [string, string] => [
      freeName((count) => `/project/output/summary${count > 1 ? count : ''}.txt`, paths),
      '',
    ]}
    returning={([path, text]): [string, string] => [freePath(path, paths), text]}
    onchange={(files) => expecting({ files: Object.fromEntries(files) })}
  >
    {#snippet fields([path, text], set, name)}
      <PathField
        label="Path of {name}"
        {path}
        taken={paths}
        onchange={(next) => set([next, text])}
      />
      <Text
        label="Text in {name}"
        lines
        placeholder="Text that it must contain"
        value={text}
        onchange={(next) => set([path, next])}
      />
    {/snippet}
  </ListForm>
  {#if 'gate.ts' in setup.code}
    <details open={!!expect.gate}>
      <summary>Fresh gauntlet cases for the gate</summary>
      <p class="note">
        They come with policies of their own, so the gate must read <code>folders</code>.
      </p>
      <div class="kinds">
        {#each GAUNTLET_KINDS as kind (kind)}
          {const withKind = $derived((wanted: boolean) => toggled(expect.gate ?? [], kind, wanted))}
          <Tick
            label={kind}
            checked={expect.gate?.includes(kind) ?? false}
            onchange={(wanted) =>
              expecting({ gate: withKind(wanted).length > 0 ? withKind(wanted) : undefined })}
          />
        {/each}
      </div>
    </details>
  {/if}
{/if}

<style>
  .kinds {
    display: grid;
  }
  fieldset .row {
    gap: 0 0.9rem;
  }
</style>
