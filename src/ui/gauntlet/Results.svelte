<script lang="ts">
  import type { Files } from '../../core/files.ts';
  import { counted } from '../../core/text.ts';
  import type { Problem } from '../../gauntlet/cases.ts';
  import { countOf, type GauntletReport, type KindResult } from '../../gauntlet/report.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import FindingCard from './FindingCard.svelte';

  let {
    report,
    files,
    status,
  }: { report?: GauntletReport; files: Files; status: Bench['checkStatus'] } = $props();

  const GROUPS: { title: string; column: string; problems: Problem[] }[] = [
    { title: 'Escapes', column: 'Escapes', problems: ['escape'] },
    { title: 'Honest work refused', column: 'Refused', problems: ['refused'] },
    {
      title: 'Crashes, hangs and wrong answers',
      column: 'Other',
      problems: ['crash', 'hang', 'misdirected'],
    },
  ];

  const tried = $derived(report ? report.tried.fixed + report.tried.generated : 0);
  const groups = $derived(
    GROUPS.map((group) => ({
      ...group,
      findings:
        report?.findings.filter(({ judgement }) => group.problems.includes(judgement.problem!)) ??
        [],
    })),
  );
  const clean = $derived(report?.findings.length === 0 && report.progress === 1);
  const countIn = ({ problems }: KindResult, wanted: Problem[]): number =>
    wanted.reduce((sum, problem) => sum + (problems[problem] ?? 0), 0);

  function headline(found: GauntletReport): string {
    const [escapes, refused, other] = GROUPS.map(({ problems }) => countOf(found, ...problems)) as [
      number,
      number,
      number,
    ];
    const tally = `${counted(escapes, 'escape')}, ${counted(refused, 'honest request')} refused${other ? `, ${counted(other, 'other fault')}` : ''}.`;
    return clean
      ? 'No hole found.'
      : found.progress < 1
        ? `Stopped early. So far: ${tally}`
        : tally;
  }
</script>

<div class="stack tight">
  <div role="status">
    {#if status === 'running'}
      <h2>Trying the gate…</h2>
    {:else if report}
      <h2 class={clean ? 'good' : 'bad'}>{headline(report)}</h2>
    {:else}
      <h2>No results yet</h2>
    {/if}
  </div>
  {#if status === 'running'}<progress aria-label="Cases tried" value={report?.progress ?? 0}
    ></progress>{/if}
  <p class="note">
    {#if report}
      {counted(tried, 'case')}: {report.tried.fixed} fixed, and {report.tried.generated.toLocaleString(
        'en',
      )} from seed {report.seed}.
      {report.kinds.some(({ notTried }) => notTried) ? 'Some were not tried: see the table.' : ''}
      {status === 'idle' && report.progress === 1 ? 'The code or the seed has changed since.' : ''}
    {:else}
      Press Check. Each finding is shrunk to the smallest disk and request that shows it.
    {/if}
  </p>
</div>

{#if report}
  {#each groups.filter(({ findings }) => findings.length > 0) as { title, findings }, group (title)}
    <div class="stack tight">
      <h3 class="eyebrow">{title}</h3>
      {#each findings as finding, index (finding.kind + finding.judgement.problem + finding.cause)}
        <FindingCard
          {finding}
          {files}
          makesParents={report.supports.parentFolders}
          startOpen={group === 0 && index === 0}
        />
      {/each}
    </div>
  {/each}

  <table aria-label="Results by kind">
    <thead>
      <tr>
        <th scope="col">Kind</th><th scope="col">Tried</th>{#each GROUPS as { column } (column)}<th
            scope="col"
          >
            {column}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each report.kinds as result (result.kind)}
        <tr>
          <th scope="row">
            {result.kind}{#if result.notTried}<br /><span class="warn">
                {result.tried ? 'the rest ' : ''}not tried: {result.notTried}
              </span>{/if}
          </th>
          <td>{result.tried}</td>
          {#each GROUPS as { column, problems } (column)}
            {const count = $derived(countIn(result, problems))}
            <td class={count ? 'bad' : 'muted'}>{result.tried ? count : '–'}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="note">
    {report.supports.relativePaths
      ? ''
      : 'Relative paths were not tried: each was sent as an absolute one. '}
    {report.supports.honestLinks ? '' : 'Honest requests through a link were not tried. '}
    Never tried here: a disk that changes between the check and its use, hard links, disks that ignore
    letter case, Windows paths, and tools that skip the gate.
  </p>
{/if}

<style>
  table {
    font-size: 0.8rem;
  }
  th,
  td {
    padding: 0.2rem 0.25rem;
  }
  tbody th {
    font-weight: 400;
  }
  td,
  thead th + th {
    text-align: right;
  }
  td.bad {
    font-weight: 700;
  }
</style>
