<svelte:options css="injected" />

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '../../../core/text.ts';
  import { PLATFORM_NAMES, PLATFORMS } from '../../../disk/platform.ts';
  import type { Scenario } from '../../../scenario/scenario.ts';
  import Icon from '../../common/Icon.svelte';
  import { modelChoice } from '../../model/model-choice.svelte.ts';
  import { address } from '../../shell/address.svelte.ts';
  import type { Draft } from '../draft.svelte.ts';
  import LinkedLesson from '../LinkedLesson.svelte';
  import DiskForm from './DiskForm.svelte';
  import ExerciseForm from './ExerciseForm.svelte';
  import InterruptionsForm from './InterruptionsForm.svelte';
  import LimitsForm from './LimitsForm.svelte';
  import ListForm from './ListForm.svelte';
  import NotesForm from './NotesForm.svelte';
  import Origin from './Origin.svelte';
  import PolicyForm from './PolicyForm.svelte';
  import { setRemoval } from './removal.ts';
  import ReplayForm from './ReplayForm.svelte';
  import Section from './Section.svelte';
  import Text from './Text.svelte';
  import Tick from './Tick.svelte';

  interface Props {
    draft: Draft;
    busy: boolean;
    chat: boolean;
    onload(scenario: Scenario, by: string, foreign?: boolean): void;
    onbethemodel(): void;
    ontakehome(): void;
    /** The form for an assignment's steps. It is told whether it stands at the top. */
    steps: Snippet<[boolean]>;
  }
  let {
    draft,
    busy,
    chat = $bindable(),
    onload,
    onbethemodel,
    ontakehome,
    steps,
  }: Props = $props();

  const { agent, setup, change } = $derived(draft);
  const isAssignment = $derived(!!draft.openStep.place);
  const stepsLead = $derived(isAssignment || (!draft.origin && /[?&]teach\b/.test(address.hash)));
  setRemoval((why, remove) => draft.removing(why, remove));
  const replayNote =
    'The model is a replay: it gives the replies listed under Model, whatever the task says.';
  const modelNote = $derived(
    setup.model.kind === 'replay'
      ? replayNote
      : modelChoice.connection
        ? `The model is ${modelChoice.name}, a real one.`
        : agent.mockNote,
  );
</script>

<div class="stack padded">
  {#if stepsLead}
    {@render steps(true)}
  {:else}
    <h1>{setup.title || (draft.origin ? 'A shared scenario' : 'Playground')}</h1>
    {#if setup.brief}<p class="plain-text">{setup.brief}</p>{/if}
    {#if draft.origin}<LinkedLesson lesson={setup.lesson} hints={setup.hints} />{/if}
  {/if}
  <Origin {draft} {onload} />

  {#if !draft.origin && !isAssignment}
    <div class="presets row" role="group" aria-label="Presets">
      {#each agent.presets as { id, title, description, changes } (id)}
        <button
          class="small"
          title={description}
          onclick={() =>
            onload({ version: 1, agent: agent.id, ...changes }, `${title}: ${description}`)}
        >
          {title}
        </button>
      {/each}
    </div>
  {/if}

  <!-- The forms would overwrite JSON that is half typed. -->
  <fieldset class="stack" disabled={!!draft.jsonProblem}>
    <div class="stack tight">
      <Text label="Task" titled lines value={setup.task} onchange={(task) => change({ task })} />
      <p class="note">{modelNote}</p>
    </div>
    {#each agent.optionMenus ?? [] as { key, label, choices } (key)}
      {const chosen = $derived(choices.findIndex(({ value }) => value === setup.options[key]))}
      <label class="field">
        {label}
        <select
          value={Math.max(0, chosen)}
          onchange={({ currentTarget }) =>
            change({
              options: { ...setup.options, [key]: choices[currentTarget.selectedIndex]!.value },
            })}
        >
          {#each choices as choice, index (index)}<option value={index}>
              {choice.label}
            </option>{/each}
        </select>
      </label>
    {/each}
    <div class="stack tight">
      <label class="field">
        System
        <select
          value={setup.platform ?? 'linux'}
          onchange={({ currentTarget: { selectedIndex } }) =>
            change({ platform: selectedIndex > 0 ? PLATFORMS[selectedIndex] : undefined })}
        >
          {#each PLATFORMS as platform (platform)}<option value={platform}>
              {PLATFORM_NAMES[platform]}
            </option>{/each}
        </select>
      </label>
      {#if setup.platform === 'macos'}
        <p class="note">
          Names that differ only in case, or in how an accent is encoded, are one name.
        </p>
      {:else if setup.platform === 'windows'}
        <p class="note">
          The code sees <code>C:\project</code>, and names ignore case. The forms still write that
          folder as <code>/project</code>, and drive D as <code>/D:</code>.
        </p>
      {/if}
    </div>
    <div class="row">
      <button disabled={busy} onclick={onbethemodel}>Be the model</button>
      <span class="note grow">Type the tool calls yourself.</span>
    </div>

    <div>
      {#if setup.notes}
        <Section title="Notes" summary={counted(setup.notes.length, 'note')}>
          <NotesForm {setup} {change} />
        </Section>
      {/if}
      <Section
        title="Disk"
        summary="{counted(Object.keys(setup.disk).length, 'entry', 'entries')}, {counted(
          setup.secrets.length,
          'secret',
        )}"
      >
        <DiskForm {setup} {change} />
      </Section>
      <Section
        title="Policy"
        summary={counted(setup.policy.length, 'rule') +
          (setup.closed?.length ? `, ${counted(setup.closed.length, 'pattern')}` : '')}
      >
        <PolicyForm {setup} {change} />
      </Section>
      <Section
        title="Model"
        summary={setup.model.kind === 'mock'
          ? 'the mock'
          : `a replay of ${counted(setup.model.replies.length, 'reply', 'replies')}`}
      >
        <Tick
          label="Strict: reject what a real provider would"
          checked={!!setup.strict}
          onchange={(strict) => change({ strict: strict || (agent.defaults.strict && false) })}
        />
        <ReplayForm {agent} model={setup.model} onchange={(model) => change({ model })} />
      </Section>
      <Section
        title="Interruptions"
        summary={setup.interruptions?.map(({ kind }) => kind).join(', ') || 'none'}
      >
        <InterruptionsForm
          items={setup.interruptions ?? []}
          onchange={(list) =>
            change({
              interruptions: list.length > 0 || agent.defaults.interruptions ? list : undefined,
            })}
        />
      </Section>
      <Section title="Follow-ups" summary={counted(setup.followUps.length, 'message')}>
        <p class="note">
          Further messages in the same conversation, for a harness that calls <code>
            nextUserMessage
          </code>.
        </p>
        <ListForm
          noun="message"
          items={setup.followUps}
          blank={() => ''}
          onchange={(followUps) => change({ followUps })}
        >
          {#snippet fields(message, set, name)}<Text
              label="Text of {name}"
              lines
              value={message}
              onchange={set}
            />{/snippet}
        </ListForm>
        <Tick
          label="After these, ask me for more"
          checked={chat}
          onchange={(wanted) => (chat = wanted)}
        />
      </Section>
      <Section
        title="Limits"
        summary="{setup.limits.maxSteps ?? agent.defaults.limits.maxSteps} steps"
      >
        <LimitsForm {agent} {setup} {change} />
      </Section>
      {#if !isAssignment}
        <Section
          title="Exercise"
          summary={setup.expect ? 'it has checks' : 'title, brief and checks'}
        >
          <ExerciseForm {draft} />
        </Section>
        {#if !draft.origin && !stepsLead}
          <Section title="Assignment" summary="several steps for a class">
            {@render steps(false)}
          </Section>
        {/if}
      {/if}
    </div>
  </fieldset>
  <div>
    <button disabled={busy} onclick={ontakehome}><Icon name="download" />Take it home</button>
  </div>
</div>

<style>
  .presets {
    gap: 0.35rem;
  }
  .presets button {
    border-radius: 1rem;
  }
</style>
