<script lang="ts">
  import { counted } from '../../core/text.ts';
  import { mostOneRunCosts } from '../../models/hosted/connection.ts';
  import type { Consent } from '../bench/bench.svelte.ts';
  import Dialog from '../common/Dialog.svelte';
  import Notice from '../common/Notice.svelte';
  import { modelChoice } from './model-choice.svelte.ts';
  import PriceField from './PriceField.svelte';

  let { consent }: { consent: Consent } = $props();

  const { connection, runs, foreign } = $derived(consent);
  let tokens = $derived(connection.caps.tokens);
  const caps = $derived({ ...connection.caps, tokens });
  const valid = $derived(Number.isInteger(tokens) && tokens > 0);
  const dollars = $derived(
    Math.ceil(100 * runs * mostOneRunCosts(caps, modelChoice.prices) - 1e-9) / 100,
  );
</script>

<Dialog title="Use {connection.model}?" onclose={() => consent.decide(null)}>
  {#if foreign}
    <Notice tone="warn">
      This scenario came from a link or a file. Its code will choose what is sent to your model, at
      your expense. It cannot see your key.
    </Notice>
  {/if}
  <p>
    {counted(runs, 'run')} at {connection.address} will use at most {counted(
      runs * (tokens || 0),
      'token',
    )}, and cost
    <strong>at most ${dollars.toFixed(2)}</strong> at these prices. If you stop early, you keep the results
    so far.
  </p>
  <div class="fields">
    <label class="field">
      Tokens in a run <input type="number" min="1" step="1000" bind:value={tokens} />
    </label>
    <PriceField label="$ a million in" bind:price={modelChoice.prices.input} />
    <PriceField label="$ a million out" bind:price={modelChoice.prices.output} />
  </div>
  <p class="note">Enter your own model’s prices. Most runs end far below their cap.</p>
  <div class="row">
    <button
      class="primary"
      disabled={!valid}
      onclick={() => consent.decide({ ...connection, caps })}
    >
      Use my model
    </button>
    <button onclick={() => consent.decide('scripted')}>Use the scripted model</button>
  </div>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.5rem;
  }
</style>
