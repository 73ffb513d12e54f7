<script lang="ts">
  import { toScenario, type Agent } from '../../scenario/agent.ts';
  import type { Setup } from '../../scenario/scenario.ts';
  import Dialog from '../common/Dialog.svelte';
  import ShareScenario from './ShareScenario.svelte';

  /** For a scenario or a run that nobody has to solve. An exercise's run keeps its goal, and so its verdict. */
  let { agent, setup, onclose }: { agent: Agent; setup: Setup; onclose(): void } = $props();
</script>

<Dialog title="Send this scenario" {onclose}>
  <ShareScenario scenario={toScenario(setup, agent)} />
</Dialog>
