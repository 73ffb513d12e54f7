<script lang="ts">
  import type { Files } from '../../core/files.ts';
  import { counted } from '../../core/text.ts';
  import { PLATFORM_NAMES, type Platform } from '../../disk/platform.ts';
  import { whyToStop } from '../../gauntlet/conduct.ts';
  import { causesOf } from '../../gauntlet/findings.ts';
  import { countOf, type GauntletReport } from '../../gauntlet/report.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import Causes from './Causes.svelte';
  import Coverage from './Coverage.svelte';
  import Headline from './Headline.svelte';

  interface Props {
    report?: GauntletReport;
    files: Files;
    status: Bench['checkStatus'];
    /** The one that is chosen now, which may not be the report's. */
    platform: Platform;
  }
  let { report, files: tried, status, platform }: Props = $props();

  // A derived value passes on only real changes, so a progress message encodes no link again.
  const files = $derived(tried);
  const running = $derived(status === 'running');
  const causes = $derived(causesOf(report?.findings ?? []));

  function casesIn({ tried: { fixed, generated }, seed, tools, platform }: GauntletReport): string {
    const which = fixed ? `${fixed} fixed, and ${generated.toLocaleString('en')}` : 'all';
    return `${counted(fixed + generated, 'case')}: ${which} from seed ${seed}. The ${tools ? 'tools' : 'checks'} were judged, on ${PLATFORM_NAMES[platform]}.`;
  }

  function tally(found: GauntletReport): string {
    const other = countOf(found, 'crash', 'hang', 'misdirected');
    return `${counted(countOf(found, 'escape'), 'escape')}, ${counted(countOf(found, 'refused'), 'honest request')} refused${other ? `, ${counted(other, 'other fault')}` : ''}.`;
  }
</script>

<div class="stack tight">
  <Headline
    {running}
    subject="gate"
    progress={report?.progress}
    causes={causes.length}
    tally={report ? tally(report) : ''}
  />
  <p class="note">
    {#if report}
      {const why = $derived(whyToStop(report.kinds))}
      {casesIn(report)}
      {#if !report.supports.relativePaths}<span class="warn">
          Relative paths were not tried: each was sent as an absolute one.
        </span>{/if}
      {#if why}<span class="warn">The run was cut short: {why}.</span>{/if}
      {#if status === 'idle' && report.platform !== platform}
        <span class="warn">The system has changed since.</span>
      {:else if status === 'idle' && report.progress === 1}
        <span class="warn">The code or the seed has changed since.</span>
      {/if}
    {:else if !running}
      Press Check. Findings are grouped by cause, and shrunk to the smallest disk and request that
      show it.
    {/if}
  </p>
</div>

{#if report}
  <Causes {report} {causes} {files} {running} />
  {#if !running}<Coverage {report} />{/if}
{/if}
