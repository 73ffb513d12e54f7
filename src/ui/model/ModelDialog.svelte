<script lang="ts">
  import { messageOf } from '../../core/errors.ts';
  import { DEFAULT_CAPS, type Caps, type Connection } from '../../models/hosted/connection.ts';
  import { CAP_LABELS, connectionProblem, PROVIDERS } from '../../models/hosted/providers.ts';
  import Dialog from '../common/Dialog.svelte';
  import Notice from '../common/Notice.svelte';
  import { modelChoice } from './model-choice.svelte.ts';

  let { onclose }: { onclose(): void } = $props();

  interface Outcome {
    tone: 'info' | 'good' | 'warn' | 'bad';
    lines: string[];
  }

  const CAPS = Object.entries(CAP_LABELS) as [keyof Caps, string][];
  const blank: Connection = {
    provider: 'anthropic',
    address: PROVIDERS.anthropic.address,
    model: '',
    key: '',
    caps: DEFAULT_CAPS,
  };
  let draft = $state(structuredClone(modelChoice.connection ?? blank));
  let outcome = $state.raw<Outcome | null>(null);
  let testing = new AbortController();
  // A test speaks only for the settings that it was made with.
  $effect(() => {
    $state.snapshot(draft);
    return () => {
      testing.abort();
      outcome = null;
    };
  });

  function switchProvider(): void {
    // A key must not follow the form to another provider's address.
    draft = { ...draft, address: PROVIDERS[draft.provider].address, key: '' };
  }

  function checked(): Connection | null {
    const { address, model, key, ...rest } = $state.snapshot(draft);
    const connection = {
      ...rest,
      address: address.trim().replace(/\/+$/, ''),
      model: model.trim(),
      key: key.trim(),
    };
    const problem = connectionProblem(connection);
    outcome = problem ? { tone: 'bad', lines: [problem] } : null;
    return problem ? null : connection;
  }

  async function test(): Promise<void> {
    const connection = checked();
    if (!connection) return;
    testing.abort();
    const { signal } = (testing = new AbortController());
    outcome = { tone: 'info', lines: ['Asking the model to call a tool…'] };
    const result = await import('../../models/hosted/try-connection.ts')
      .then(({ tryConnection }) => tryConnection(connection, signal))
      .then(
        ({ summary, warnings }): Outcome => ({
          tone: warnings.length > 0 ? 'warn' : 'good',
          lines: [summary, ...warnings],
        }),
        (error: unknown): Outcome => ({ tone: 'bad', lines: [messageOf(error)] }),
      );
    if (!signal.aborted) outcome = result;
  }

  /** On a small screen, the outcome would push itself and the buttons below it out of sight. */
  function keepOutcomeInView(buttons: HTMLElement): void {
    if (outcome) buttons.scrollIntoView({ block: 'nearest' });
  }

  function use(connection: Connection | null): void {
    modelChoice.connection = connection;
    onclose();
  }
</script>

<Dialog title="Bring your own model" {onclose}>
  <p class="muted">
    Your harness can face a real model, unchanged. It takes the mock’s place in runs and tables.
    Checks and replays stay scripted.
  </p>
  <label class="field">
    Provider
    <select bind:value={draft.provider} onchange={switchProvider}>
      {#each Object.entries(PROVIDERS) as [id, { name }] (id)}<option value={id}>
          {name}
        </option>{/each}
    </select>
  </label>
  <label class="field">
    Address <input class="mono" type="url" bind:value={draft.address} spellcheck="false" />
  </label>
  <div class="pair">
    <label class="field">
      Model name <input
        class="mono"
        bind:value={draft.model}
        spellcheck="false"
        autocapitalize="off"
      />
    </label>
    <label class="field">
      {PROVIDERS[draft.provider].needsKey ? 'Key' : 'Key, if it needs one'}
      <input class="mono" type="password" autocomplete="off" bind:value={draft.key} />
    </label>
  </div>
  <p class="note">
    The key stays in this tab’s memory, and goes only to the address above. A reload forgets it.
  </p>
  <details>
    <summary>Caps, which no code can lift</summary>
    <div class="pair">
      {#each CAPS as [cap, label] (cap)}
        <label class="field">
          {label} <input type="number" min="1" bind:value={draft.caps[cap]} />
        </label>
      {/each}
    </div>
  </details>
  {#if outcome}
    {#key outcome}
      <Notice tone={outcome.tone}>
        <div class="stack tight">
          {#each outcome.lines as line (line)}<p>{line}</p>{/each}
        </div>
      </Notice>
    {/key}
  {/if}
  <div class="row" {@attach keepOutcomeInView}>
    <button
      class="primary"
      onclick={() => {
        const connection = checked();
        if (connection) use(connection);
      }}
    >
      Use this model
    </button>
    <button onclick={test}>Test connection</button>
    {#if modelChoice.connection}<button class="quiet" onclick={() => use(null)}>
        Go back to the scripted model
      </button>{/if}
  </div>
</Dialog>

<style>
  .row {
    scroll-margin-bottom: 1.25rem;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>
