<svelte:options css="injected" />

<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Files } from '../../core/files.ts';
  import { counted, cut } from '../../core/text.ts';
  import { describeJudgement, quoted } from '../../gauntlet/describe.ts';
  import type { CauseGroup } from '../../gauntlet/findings.ts';
  import type { Finding, GauntletReport } from '../../gauntlet/report.ts';
  import { findingsTest } from '../../take-home/finding-test.ts';
  import FailureFacts from '../bench/FailureFacts.svelte';
  import { download } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import CauseCard from './CauseCard.svelte';
  import FindingTrace from './FindingTrace.svelte';
  import Fold from './Fold.svelte';
  import { PROBLEM_GROUPS } from './problem-groups.ts';

  interface Props {
    report: GauntletReport;
    causes: CauseGroup[];
    files: Files;
    running: boolean;
  }
  let { report, causes, files, running }: Props = $props();

  /** What the reader has opened or closed. It is kept here, since findings move while a run goes on. */
  const chosen = new SvelteMap<string, boolean>();
  const keyOf = ({ cause, kind, judgement }: Finding): string =>
    [cause, kind, judgement.problem].join();
  const keys = $derived(new Set(report.findings.map(keyOf)));
  /** Later cases can shift the blame. What the reader opened then stays open under its new cause. */
  const wasOpened = (finding: Finding): boolean =>
    [...chosen].some(([key, open]) => {
      const isHeir = !keys.has(key) && key.endsWith(keyOf(finding).slice(finding.cause.length));
      return open && (key === keyOf(finding) || isHeir);
    });
  const makesParents = $derived(report.supports.parentFolders);

  const downloadAll = (): void =>
    download('gate.test.ts', findingsTest(report.findings, makesParents), 'text/plain');
</script>

{#snippet facts({ gateCase, judgement, world }: Finding)}
  <FailureFacts {...describeJudgement(gateCase, judgement, world.platform)} />
{/snippet}

{#snippet example(finding: Finding)}
  <Fold {chosen} key={keyOf(finding)} usually={wasOpened(finding)}>
    {#snippet summary()}
      {finding.kind} <span class="note">({counted(finding.count, 'case')})</span>
      <span class="request mono muted wraps">
        {finding.gateCase.op}
        {cut(quoted(finding.gateCase.path), 90)}
      </span>
    {/snippet}
    {#snippet children(open)}
      {#if open}
        <div class="block">{@render facts(finding)}</div>
        <FindingTrace {finding} {files} {makesParents} />
      {/if}
    {/snippet}
  </Fold>
{/snippet}

{#snippet card(cause: CauseGroup)}
  {const simplest = $derived(cause.findings[0]!)}
  {const others = $derived(cause.findings.slice(1))}
  <CauseCard {cause} count={cause.count}>
    <div class="block stack tight">
      <p class="eyebrow">The simplest: {simplest.kind}</p>
      {@render facts(simplest)}
    </div>
    {#if simplest.judgement.returned !== undefined}
      <p class="note">
        This assumes a plain {simplest.gateCase.op} of the returned path. To have your tool judged, export
        it as <code>tools</code>.
      </p>
    {/if}
    <Fold
      {chosen}
      key={keyOf(simplest)}
      usually={wasOpened(simplest) || (!running && cause === causes[0])}
    >
      {#snippet summary()}Trace it, run it, or keep it as a test{/snippet}
      {#snippet children(open)}
        {#if open}<FindingTrace finding={simplest} {files} {makesParents} />{/if}
      {/snippet}
    </Fold>
    {#if others.length > 0}
      <Fold {chosen} key={cause.id} usually={others.some(wasOpened)}>
        {#snippet summary()}{counted(others.length, 'more example')} of this cause{/snippet}
        <div class="others">
          {#each PROBLEM_GROUPS as { title, problems } (title)}
            {const alike = $derived(
              others.filter(({ judgement }) => problems.includes(judgement.problem!)),
            )}
            {#if alike.length > 0 && !problems.includes(cause.problem)}<p class="eyebrow">
                {title}
              </p>{/if}
            {#each alike as finding (keyOf(finding))}{@render example(finding)}{/each}
          {/each}
        </div>
      </Fold>
    {/if}
  </CauseCard>
{/snippet}

{#if causes.length > 0}
  <div>
    <button class="small" disabled={running} onclick={downloadAll}>
      <Icon name="download" />Download all as a test file
    </button>
  </div>
{/if}
{#each PROBLEM_GROUPS as { title, problems } (title)}
  {const own = $derived(causes.filter(({ problem }) => problems.includes(problem)))}
  {#if own.length > 0}
    <div class="stack tight">
      <h3 class="eyebrow">{title}</h3>
      {#each own as cause (cause.id)}{@render card(cause)}{/each}
    </div>
  {/if}
{/each}

<style>
  .others {
    padding-left: 0.6rem;
    border-left: 2px solid var(--line);
  }
  .others .eyebrow {
    margin-top: 0.5rem;
  }
  .request {
    display: block;
    font-size: 0.78rem;
  }
</style>
