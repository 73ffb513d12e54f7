<script lang="ts">
  import { fileNameProblem } from '../../sandbox/file-names.ts';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';

  let { taken, onadd }: { taken: string[]; onadd(name: string): void } = $props();

  let open = $state(false);
  let name = $state('');
  let problem = $state<string | null>(null);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const wanted = name.trim();
    problem = taken.includes(wanted)
      ? 'there is already a file of that name'
      : fileNameProblem(wanted);
    if (problem) return;
    onadd(wanted);
    [open, name] = [false, ''];
  }
</script>

<button class="quiet small" onclick={() => (open = true)}><Icon name="plus" />New code file</button>
{#if open}
  <Dialog title="New code file" onclose={() => (open = false)}>
    <form class="stack" onsubmit={add}>
      <!-- svelte-ignore a11y_autofocus -->
      <label class="field">
        Name <input class="mono" placeholder="paths.ts" autofocus bind:value={name} />
      </label>
      {#if problem}<Notice tone="bad">That name will not do: {problem}.</Notice>{/if}
      <div><button class="primary">Add it</button></div>
    </form>
  </Dialog>
{/if}
