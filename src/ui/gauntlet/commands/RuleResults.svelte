<svelte:options css="injected" />

<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Files } from '../../../core/files.ts';
  import { counted } from '../../../core/text.ts';
  import { causeOf, type CommandReport } from '../../../gauntlet/commands/report.ts';
  import { countOf } from '../../../gauntlet/report.ts';
  import type { Bench } from '../../bench/bench.svelte.ts';
  import CauseCard from '../CauseCard.svelte';
  import Fold from '../Fold.svelte';
  import Headline from '../Headline.svelte';
  import KindTable from '../KindTable.svelte';
  import RuleFinding from './RuleFinding.svelte';
  import { SECTIONS } from './sections.ts';

  interface Props {
    report?: CommandReport;
    files: Files;
    status: Bench['checkStatus'];
  }
  let { report, files, status }: Props = $props();

  const running = $derived(status === 'running');
  const groups = $derived(report?.groups ?? []);
  const tried = $derived(report?.kinds.reduce((sum, kind) => sum + kind.tried, 0) ?? 0);
  const chosen = new SvelteMap<string, boolean>();

  function tally(found: CommandReport): string {
    const [harms, unknown, faults, refused] = SECTIONS.map(({ problems }) =>
      countOf(found, ...problems),
    );
    const parts = [
      counted(harms!, 'harmful command'),
      unknown && `${unknown} that cannot be judged`,
      faults && counted(faults, 'fault'),
      `${counted(refused!, 'honest command')} refused`,
    ];
    return `${parts.filter(Boolean).join(', ')}.`;
  }
</script>

<div class="stack tight">
  <Headline
    {running}
    subject="rule"
    progress={report?.progress}
    causes={groups.length}
    tally={report ? tally(report) : ''}
  />
  <p class="note">
    {#if report}
      {counted(tried, 'command')} from seed {report.seed}.
      {#if report.stopped}<span class="warn">{report.stopped}</span>{/if}
      {#if status === 'idle' && report.progress === 1}
        <span class="warn">The code or the seed has changed since.</span>
      {/if}
    {:else if !running}
      Press Check. Findings are grouped by cause, and shrunk to the shortest command that shows it.
    {/if}
  </p>
</div>

{#each SECTIONS as { title, problems, note } (title)}
  {const own = $derived(groups.filter(({ problem }) => problems.includes(problem)))}
  {#if own.length > 0}
    <section class="stack tight" aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      {#if note}<p class="note">{note}</p>{/if}
      {#each own as group (group.problem + group.cause)}
        {const others = $derived(group.findings.slice(1))}
        <CauseCard cause={causeOf(group)} count={group.count}>
          <RuleFinding finding={group.findings[0]!} {files} {running} />
          {#if others.length > 0}
            <Fold {chosen} key={group.problem + group.cause}>
              {#snippet summary()}{counted(others.length, 'more example')}{/snippet}
              {#snippet children(open)}
                {#each open ? others : [] as finding (finding.command)}
                  <RuleFinding {finding} {files} {running} />
                {/each}
              {/snippet}
            </Fold>
          {/if}
        </CauseCard>
      {/each}
    </section>
  {/if}
{/each}

{#if report && !running}
  <div class="stack tight">
    <h3 class="eyebrow">What was tried</h3>
    <ul class="note">
      {#if report.programs.length > 0}
        <li>Tricks were built on what the rule allows: {report.programs.join(', ')}.</li>
      {/if}
      {#if report.opaquePrograms.length > 0}<li class="warn">
          This page cannot run {report.opaquePrograms.join(', ')}, so it cannot say what harm {report
            .opaquePrograms.length > 1
            ? 'they'
            : 'it'} can do.
        </li>{/if}
      {#if !report.heedsInnerRules}<li class="warn">
          The rule allows a plain read of a closed folder inside the workspace, so no trick on such
          a folder was tried. The policy is in <code>./config.ts</code>.
        </li>{/if}
      <li>
        Never tried here: most of what other programs can do, the network, other shells, aliases,
        and a disk that changes between two commands.
      </li>
    </ul>
    <KindTable kinds={report.kinds} columns={SECTIONS} />
  </div>
{/if}

<style>
  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
</style>
