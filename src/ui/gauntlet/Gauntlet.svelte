<svelte:options css="injected" />

<script lang="ts">
  import { untrack } from 'svelte';
  import { describeError } from '../../core/errors.ts';
  import type { Files } from '../../core/files.ts';
  import { whyToStop } from '../../gauntlet/conduct.ts';
  import type { GauntletReport } from '../../gauntlet/report.ts';
  import { Bench } from '../bench/bench.svelte.ts';
  import Notice from '../common/Notice.svelte';
  import { gauntletOnEveryCore, warmGauntletWorkers } from '../shell/gauntlet-workers.ts';
  import CommandHint from './bring/CommandHint.svelte';
  import { languageOfText } from './bring/languages.ts';
  import { EXAMPLES, withLent } from './examples.ts';
  import Frame from './Frame.svelte';
  import GateCode from './GateCode.svelte';
  import { GauntletWork } from './gauntlet-work.svelte.ts';
  import Guide from './Guide.svelte';
  import { PATHS } from './modes.ts';
  import Results from './Results.svelte';

  let { payload }: { payload?: string } = $props();

  const work = untrack(() => new GauntletWork(PATHS, EXAMPLES[0]!.files, payload));
  const bench = new Bench();
  let outcome = $state.raw<{ report: GauntletReport; files: Files } | null>(null);

  let gateCode: GateCode;

  $effect(warmGauntletWorkers);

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

  // Then no case reached the person's code, so there is nothing to report of it.
  const lacksEntry = $derived(
    !!outcome &&
      !!whyToStop(outcome.report.kinds) &&
      outcome.report.findings.every(({ judgement }) =>
        judgement.error?.message.startsWith('gate.ts must export'),
      ),
  );
  const fault = $derived(bench.codeError);
  const language = $derived(
    languageOfText(work.files[fault?.file ?? 'gate.ts'] ?? '', fault?.doesNotCompile),
  );
  // A file that was not brought is no reason to leave the page.
  const lacksNode = $derived(fault?.unavailable && !fault.message.startsWith('The file '));
</script>

<svelte:head><title>The gauntlet · Gatehouse</title></svelte:head>

<Frame {work} {bench} oncheck={check}>
  {#snippet text()}<Guide
      onexample={(example) => (
        work.replace(example, 'An example has replaced your files.'),
        (bench.pane = 'code')
      )}
    />{/snippet}

  {#snippet code()}<GateCode bind:this={gateCode} {work} {bench} />{/snippet}

  {#snippet world()}
    <div class="stack padded">
      {#if bench.problem}<Notice tone="bad">
          {#if language}<p><CommandHint {language} /></p>{/if}
          <p>{fault ? describeError(fault) : bench.problem}</p>
          {#if lacksNode && !language}<p><CommandHint /></p>{/if}
        </Notice>{/if}
      {#if lacksEntry && bench.checkStatus === 'failed'}<Notice tone="bad">
          gate.ts must export functions named <code>checkRead</code> and <code>checkWrite</code>. If
          your check has another shape, an adapter can call it.
          {#snippet actions()}
            <button class="small" onclick={() => gateCode.writeAdapter()}>Write an adapter</button>
          {/snippet}
        </Notice>{/if}
      <Results
        report={lacksEntry ? undefined : outcome?.report}
        files={outcome?.files ?? work.files}
        status={bench.checkStatus}
        platform={work.platform}
      />
    </div>
  {/snippet}
</Frame>

<style>
  p + p {
    margin-top: 0.4rem;
  }
</style>
