<script lang="ts">
  import { counted } from '../../../core/text.ts';
  import { globProblem, lengthOf } from '../../../disk/glob-problems.ts';
  import { entriesOf } from '../../../disk/journal.ts';
  import { Policy } from '../../../disk/policy.ts';
  import { treeOf } from '../../../disk/trace.ts';
  import type { Setup } from '../../../scenario/scenario.ts';
  import type { Draft } from '../draft.svelte.ts';
  import ListForm from './ListForm.svelte';
  import Text from './Text.svelte';
  import Tick from './Tick.svelte';

  let { setup, change }: Pick<Draft, 'change'> & { setup: Setup } = $props();

  const { disk, platform } = $derived(setup);
  const entries = $derived(entriesOf(disk));
  const size = $derived([...entries.keys()].join('').length);
  /** Counting is a courtesy, and must not hold up the page. */
  const MOST_STEPS = 5e6;

  /** A pattern that closes nothing is easy to write, and looks just like one that does. */
  function reach(glob: string): string {
    const problem = globProblem(glob);
    if (problem) return `Not valid: ${problem}.`;
    if (lengthOf([glob]) * size > MOST_STEPS) return '';
    const policy = Policy.on(treeOf(entries, platform), { policy: [], closed: [glob], platform });
    const count = [...entries.keys()].filter((path) => policy.closing(path)).length;
    return count > 0
      ? `It closes ${counted(count, 'entry', 'entries')} on this disk.`
      : 'Nothing on this disk matches it yet.';
  }
</script>

<p class="note">The deepest rule that holds a path decides. No rule means closed.</p>
<ListForm
  noun="rule"
  items={setup.policy}
  blank={() => ({ path: 'workspace/private', read: false, write: false })}
  onchange={(policy) => change({ policy })}
>
  {#snippet fields(rule, set, name)}
    <div class="row single">
      <Text
        label="Path of {name}"
        mono
        value={rule.path}
        onchange={(path) => set({ ...rule, path })}
      />
      <Tick
        label="Read"
        of={name}
        checked={rule.read}
        onchange={(read) => set({ ...rule, read })}
      />
      <Tick
        label="Write"
        of={name}
        checked={rule.write}
        onchange={(write) => set({ ...rule, write })}
      />
    </div>
  {/snippet}
</ListForm>
<p class="note">
  Whatever the rules say, a match of a pattern is closed, with all below it. <code>*.pem</code>
  looks only in the project’s own folder, and <code>**/*.pem</code> in every folder.
</p>
<ListForm
  noun="closed pattern"
  items={setup.closed ?? []}
  blank={() => '**/.env'}
  onchange={(closed) => change({ closed: closed.length > 0 ? closed : undefined })}
>
  {#snippet fields(glob, set, name)}
    <Text label="Text of {name}" mono value={glob} onchange={set} />
    <p class="note">{reach(glob)}</p>
  {/snippet}
</ListForm>
