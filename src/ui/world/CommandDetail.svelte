<!-- One command that the shell ran, and each file that it touched. -->
<script lang="ts">
  import { cut } from '../../core/text.ts';
  import { KILLED, type CommandRun, type Run } from '../../scenario/transcript.ts';
  import LongText from '../common/LongText.svelte';
  import EffectList from './EffectList.svelte';
  import type { Turn } from './turns.ts';

  let { run, turn, ran }: { run: Run; turn: Turn; ran: CommandRun } = $props();

  const index = $derived(run.transcript.commands.indexOf(ran));
  const effects = $derived(turn.effects.filter(({ command }) => command === index));
  const ending = $derived(
    ran.exitCode === KILLED ? 'It did not run to its end' : `It exits with ${ran.exitCode}`,
  );
</script>

<h3 class="eyebrow">The shell runs</h3>
<LongText text={ran.command} limit={400} />
<EffectList {run} {turn} {effects} />
{#if ran.unsupported}
  <p class="wraps warn">
    Not available here: <code>{cut(ran.unsupported, 300)}</code>. In bash, this command may do more.
  </p>
{:else}
  <p class="note">{ending}{effects.length === 0 ? ', and touches no file' : ''}.</p>
{/if}
