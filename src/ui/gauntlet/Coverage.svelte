<svelte:options css="injected" />

<script lang="ts">
  import { PLATFORM_NAMES, PLATFORMS } from '../../disk/platform.ts';
  import type { GauntletReport } from '../../gauntlet/report.ts';
  import { disclaimedBy } from '../../gauntlet/supports.ts';
  import KindTable from './KindTable.svelte';
  import { PROBLEM_GROUPS } from './problem-groups.ts';

  let { report }: { report: GauntletReport } = $props();

  const [escapes, other, refused] = PROBLEM_GROUPS;
  const COLUMNS = [escapes!, refused!, other!];
  const { supports, tools, platform } = $derived(report);
  // Patterns are an offer, so they get no row until they are claimed.
  const kinds = $derived(
    report.kinds.filter(({ kind }) => disclaimedBy(kind, supports) !== 'patterns'),
  );
  const others = $derived(
    PLATFORMS.filter((each) => each !== platform).map((each) => PLATFORM_NAMES[each]),
  );
</script>

<div class="stack tight">
  <h3 class="eyebrow">What was tried</h3>
  <ul class="note">
    {#if kinds.some(({ notTried }) => notTried)}<li>Some were not tried: see the table.</li>{/if}
    {#if !supports.honestLinks}<li>Honest requests through a link were not tried.</li>{/if}
    {#if !supports.honestDots}<li>Honest requests with “..” were not tried.</li>{/if}
    {#if !supports.patterns}<li>
        If it heeds patterns such as <code>**/.env</code>, export
        <code>supports = {'{ patterns: true }'}</code> to have those tried too.
      </li>{/if}
    <li>{others.join(' and ')} have cases of their own: choose one as the system.</li>
    <li>
      Never tried here: a disk that changes between the check and its use, hard links, a link at a
      name that your code makes from the checked one (such as a.txt.tmp), and {tools
        ? 'any tool but these two'
        : 'tools that skip the gate'}.
    </li>
  </ul>
  <KindTable {kinds} columns={COLUMNS} />
</div>

<style>
  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
</style>
