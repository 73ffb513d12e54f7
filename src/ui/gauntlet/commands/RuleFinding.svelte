<svelte:options css="injected" />

<script lang="ts">
  import type { Files } from '../../../core/files.ts';
  import { cut } from '../../../core/text.ts';
  import { describeAfter, describeCommand } from '../../../gauntlet/commands/describe.ts';
  import type { CommandFinding } from '../../../gauntlet/commands/report.ts';
  import { describeProps } from '../../../gauntlet/commands/describe-props.ts';
  import { commandFindingScenario } from '../../../scenario/command-finding.ts';
  import { encodeLink } from '../../../scenario/link.ts';

  interface Props {
    finding: CommandFinding;
    files: Files;
    /** The finding may still change, so its link is not worth making. */
    running: boolean;
  }
  let { finding, files, running }: Props = $props();

  const LONGEST = 400;
  const { input, actual } = $derived(describeCommand(finding, finding.judgement));
  const notes = $derived(
    [...describeProps(finding), describeAfter(finding.after)].join(' ').trim(),
  );
</script>

<div class="block stack tight">
  <p class="command mono">{cut(input, LONGEST)}</p>
  <p class="wraps">{cut(actual, LONGEST)}</p>
  {#if notes}<p class="note wraps">{notes}</p>{/if}
  {#if !running}
    <svelte:boundary>
      <a href="#/s/{encodeLink(commandFindingScenario(finding, files))}" target="_blank">
        Open as a scenario
      </a>
      {#snippet failed()}<p class="note">The code is too large to open as a scenario.</p>{/snippet}
    </svelte:boundary>
  {/if}
</div>

<style>
  .command {
    font-weight: 600;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    font-variant-ligatures: none;
  }
  a {
    align-self: start;
  }
</style>
