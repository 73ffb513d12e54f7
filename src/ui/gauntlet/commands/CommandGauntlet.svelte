<script lang="ts">
  import { untrack } from 'svelte';
  import { describeError } from '../../../core/errors.ts';
  import type { Files } from '../../../core/files.ts';
  import type { CommandReport } from '../../../gauntlet/commands/report.ts';
  import { Bench } from '../../bench/bench.svelte.ts';
  import Notice from '../../common/Notice.svelte';
  import { withLanguageHeld } from '../../editor/language-hold.ts';
  import History from '../../history/History.svelte';
  import { jobWorker } from '../../shell/worker.ts';
  import Frame from '../Frame.svelte';
  import { GauntletWork } from '../gauntlet-work.svelte.ts';
  import { COMMANDS } from '../modes.ts';
  import WorkFiles from '../WorkFiles.svelte';
  import { RULE_EXAMPLES, withLentToRule } from './examples.ts';
  import RuleGuide from './RuleGuide.svelte';
  import RuleResults from './RuleResults.svelte';

  let { payload }: { payload?: string } = $props();

  const work = untrack(() => new GauntletWork(COMMANDS, RULE_EXAMPLES[0]!.files, payload));
  const bench = new Bench();
  let outcome = $state.raw<{ report: CommandReport; files: Files } | null>(null);

  function check(): void {
    void bench.judge(async (signal) => {
      const job = { seed: work.settled().seed, files: withLentToRule(work.files) };
      [outcome, bench.pane] = [null, 'world'];
      const onPartial = (report: CommandReport): void =>
        void (outcome = signal.aborted ? outcome : { report, files: job.files });
      const report = await withLanguageHeld(() =>
        jobWorker.perform('tryCommands', job, { signal, onPartial }),
      );
      onPartial(report);
      return report.groups.length === 0;
    });
  }

  function startFrom(example: Files): void {
    work.replace(example, 'An example has replaced your files.');
    bench.pane = 'code';
  }
</script>

<svelte:head><title>The command gauntlet · Gatehouse</title></svelte:head>

<Frame {work} {bench} oncheck={check}>
  {#snippet text()}<RuleGuide onexample={startFrom} />{/snippet}

  {#snippet code()}
    <WorkFiles {work} files={withLentToRule(work.files)} error={bench.codeError} />
    <History key={work.key} start={work.start} texts={work.orStart} />
  {/snippet}

  {#snippet world()}
    <div class="stack padded">
      {#if bench.problem}<Notice tone="bad">
          {bench.codeError ? describeError(bench.codeError) : bench.problem}
        </Notice>{/if}
      <RuleResults
        report={outcome?.report}
        files={outcome?.files ?? work.files}
        status={bench.checkStatus}
      />
    </div>
  {/snippet}
</Frame>
