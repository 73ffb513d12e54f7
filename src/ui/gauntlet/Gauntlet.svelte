<svelte:options css="injected" />

<script lang="ts">
  import { untrack } from 'svelte';
  import { describeError, InputError } from '../../core/errors.ts';
  import type { Files } from '../../core/files.ts';
  import { freshSeed } from '../../core/random.ts';
  import { PLATFORM_NAMES, PLATFORMS } from '../../disk/platform.ts';
  import type { GauntletReport } from '../../gauntlet/report.ts';
  import Actions from '../bench/Actions.svelte';
  import { Bench } from '../bench/bench.svelte.ts';
  import Dialog from '../common/Dialog.svelte';
  import Notice from '../common/Notice.svelte';
  import Panes from '../common/Panes.svelte';
  import ShareLink from '../play/ShareLink.svelte';
  import { gauntletOnEveryCore, warmGauntletWorkers } from '../shell/gauntlet-workers.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import CommandHint from './bring/CommandHint.svelte';
  import { languageOfText } from './bring/languages.ts';
  import { withLent } from './examples.ts';
  import GateCode from './GateCode.svelte';
  import { gauntletHref, receive, type Sent } from './gauntlet-link.ts';
  import { GauntletWork } from './gauntlet-work.svelte.ts';
  import Guide from './Guide.svelte';
  import Results from './Results.svelte';

  let { payload }: { payload?: string } = $props();

  /** Why the link did not open. */
  let refusal = $state('');
  const work = untrack(() => {
    try {
      return new GauntletWork(payload ? receive(payload, saved) : undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error.message;
      return new GauntletWork();
    }
  });
  const bench = new Bench();
  if (work.received) bench.pane = 'code';
  const id = $props.id();
  let outcome = $state.raw<{ report: GauntletReport; files: Files } | null>(null);
  let sharing = $state.raw<Sent | null>(null);

  bench.follow(() => work.files);
  $effect(warmGauntletWorkers);

  function changed(): void {
    work.remember();
    bench.edited();
  }

  function check(): void {
    void bench.judge(async (signal) => {
      const job = { ...work.settled(), files: withLent(work.files) };
      [outcome, bench.pane] = [null, 'world'];
      const onPartial = (report: GauntletReport): void =>
        void (outcome = { report, files: job.files });
      const report = await gauntletOnEveryCore(job, { signal, onPartial });
      onPartial(report);
      return report.findings.length === 0;
    });
  }

  const fault = $derived(bench.codeError);
  const language = $derived(
    languageOfText(work.files[fault?.file ?? 'gate.ts'] ?? '', fault?.doesNotCompile),
  );
  // A file that was not brought is no reason to leave the page.
  const lacksNode = $derived(fault?.unavailable && !fault.message.startsWith('The file '));
</script>

<svelte:head><title>The gauntlet · Gatehouse</title></svelte:head>

{#if refusal}
  <Notice tone="bad" banner>{refusal} What you see below is your own gauntlet.</Notice>
{:else if work.received}
  <Notice banner>
    {work.differs
      ? 'You have changed this shared gauntlet.'
      : 'This gauntlet came in a link. Check gives its sender’s report.'} Your own is untouched.
    {#snippet actions()}
      {#if work.differs}
        <button class="small" onclick={() => (work.backToLink(), changed())}>
          Back to the link’s
        </button>
      {/if}
      <a class="button small" href="#/gauntlet" onclick={() => work.makeOwn()}>Make it my own</a>
    {/snippet}
  </Notice>
{/if}

<Panes labels={{ text: 'Guide', code: 'Code', world: 'Results' }} bind:pane={bench.pane}>
  {#snippet toolbar()}
    <div class="choice">
      <label for={id}>System</label>
      <select
        {id}
        bind:value={() => work.platform, (value) => ((work.platform = value), changed())}
      >
        {#each PLATFORMS as value (value)}<option {value}>{PLATFORM_NAMES[value]}</option>{/each}
      </select>
    </div>
    <label class="choice">
      Seed <input
        type="number"
        min="0"
        placeholder="random"
        bind:value={() => work.seed, (value) => ((work.seed = value), changed())}
      />
    </label>
    <button class="quiet small" onclick={() => ((work.seed = freshSeed()), changed())}>
      <span>New<span class="more">&#32;seed</span></span>
    </button>
    <Actions {bench} oncheck={check} onshare={() => (sharing = work.settled())} />
  {/snippet}

  {#snippet text()}<Guide
      onexample={(example) => (
        work.replace(example, 'An example has replaced your files.'),
        (bench.pane = 'code')
      )}
    />{/snippet}

  {#snippet code()}<GateCode {work} {bench} />{/snippet}

  {#snippet world()}
    <div class="stack padded">
      {#if bench.problem}<Notice tone="bad">
          {#if language}<p><CommandHint {language} /></p>{/if}
          <p>{fault ? describeError(fault) : bench.problem}</p>
          {#if lacksNode && !language}<p><CommandHint /></p>{/if}
        </Notice>{/if}
      <Results
        report={outcome?.report}
        files={outcome?.files ?? work.files}
        status={bench.checkStatus}
        platform={work.platform}
      />
    </div>
  {/snippet}
</Panes>

{#if sharing}
  <Dialog title="Send this gauntlet" onclose={() => (sharing = null)}>
    <p class="muted">
      The link holds your code, seed {sharing.seed} and the system, {PLATFORM_NAMES[
        sharing.platform
      ]}. No server keeps it, and opening it runs nothing.
    </p>
    <svelte:boundary>
      <ShareLink route={gauntletHref(sharing)} instead="Send it in a text file if they do." />
      {#snippet failed()}
        <Notice tone="bad">The code is larger than 4 MB, the limit of a link.</Notice>
      {/snippet}
    </svelte:boundary>
  </Dialog>
{/if}

<style>
  input {
    width: 6.6rem;
  }
  @media (max-width: 460px) {
    input {
      width: 5.4rem;
      appearance: textfield;
    }
    input::-webkit-inner-spin-button {
      display: none;
    }
    select {
      padding-inline: 0.2rem;
    }
    .more {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  p + p {
    margin-top: 0.4rem;
  }
</style>
