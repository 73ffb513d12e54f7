<script lang="ts">
  import { describeError } from '../../core/errors.ts';
  import { filterFiles, pickFiles, type Files } from '../../core/files.ts';
  import { freshSeed } from '../../core/random.ts';
  import { workKey } from '../../course/work.ts';
  import type { GauntletReport } from '../../gauntlet/report.ts';
  import { gauntletToEnd } from '../../worker/operations.ts';
  import Actions from '../bench/Actions.svelte';
  import { Bench } from '../bench/bench.svelte.ts';
  import Shelf from '../bench/Shelf.svelte';
  import Notice from '../common/Notice.svelte';
  import Panes from '../common/Panes.svelte';
  import CodePane from '../editor/CodePane.svelte';
  import NewFile from '../editor/NewFile.svelte';
  import { saved } from '../shell/saved.svelte.ts';
  import { jobWorker } from '../shell/worker.ts';
  import { EXAMPLES, FINISHED_GATE } from './examples.ts';
  import Guide from './Guide.svelte';
  import Results from './Results.svelte';

  const KEY = workKey.gauntlet;
  const bench = new Bench();
  const files = $derived(saved.get(KEY)?.files ?? EXAMPLES[0]!.files);
  const names = $derived([...new Set(['gate.ts', ...Object.keys(files)])]);
  let selected = $state('gate.ts');
  let seed = $state<number | null>(freshSeed());
  let replaced = $state.raw<Files | null>(null);
  let outcome = $state.raw<{ report: GauntletReport; files: Files } | null>(null);

  bench.follow(() => files);

  /** `undoable`: whole files are going, so a way back is offered. */
  function save(next: Files, undoable = false): void {
    if (undoable && !replaced) saved.change((progress) => progress.shelve(KEY));
    replaced = undoable ? (replaced ?? files) : null;
    saved.change((progress) =>
      progress.update(KEY, (work) => ({ ...work, files: next, updatedAt: Date.now() })),
    );
  }

  function check(): void {
    const needsResolver = Object.values(files).some((source) => source.includes('./resolve'));
    const tried = { ...(needsResolver && pickFiles(FINISHED_GATE, ['resolve.ts'])), ...files };
    void bench.judge(async (signal) => {
      const used = (seed = Math.abs(Math.trunc(seed ?? freshSeed())) % 2 ** 25);
      [outcome, bench.pane] = [null, 'world'];
      const onPartial = (report: GauntletReport): void => void (outcome = { report, files: tried });
      const report = await gauntletToEnd(jobWorker, tried, used, { signal, onPartial });
      onPartial(report);
      return report.findings.length === 0;
    });
  }
</script>

<svelte:head><title>The gauntlet · Gatehouse</title></svelte:head>

<Panes labels={{ text: 'Guide', code: 'Code', world: 'Results' }} bind:pane={bench.pane}>
  {#snippet toolbar()}
    <label class="choice">
      Seed <input
        type="number"
        min="0"
        placeholder="random"
        bind:value={seed}
        oninput={() => bench.edited()}
      />
    </label>
    <button class="quiet small" onclick={() => ((seed = freshSeed()), bench.edited())}>
      New seed
    </button>
    <Actions {bench} oncheck={check} />
  {/snippet}

  {#snippet text()}<Guide
      onexample={(example) => (save(example, true), (bench.pane = 'code'))}
    />{/snippet}

  {#snippet code()}
    <Shelf key={KEY} />
    <CodePane
      scope={KEY}
      files={{ ...FINISHED_GATE, ...files }}
      editable={names}
      bind:selected
      error={bench.codeError}
      onchange={(file, text) => save({ ...files, [file]: text })}
    >
      {#snippet tools(file)}
        {#if file !== 'gate.ts'}
          <button
            class="quiet small"
            onclick={() =>
              save(
                filterFiles(files, (name) => name !== file),
                true,
              )}
          >
            Remove this file
          </button>
        {/if}
        <NewFile
          taken={names}
          onadd={(name) => (save({ ...files, [name]: '' }), (selected = name))}
        />
      {/snippet}
    </CodePane>
    {#if replaced}
      {const before = $derived(replaced)}
      <Notice banner>
        Your files were replaced.
        {#snippet actions()}<button class="small" onclick={() => save(before)}>
            Undo
          </button>{/snippet}
      </Notice>
    {/if}
  {/snippet}

  {#snippet world()}
    <div class="stack padded">
      {#if bench.problem}<Notice tone="bad">
          {bench.codeError ? describeError(bench.codeError) : bench.problem}
        </Notice>{/if}
      <Results
        report={outcome?.report}
        files={outcome?.files ?? files}
        status={bench.checkStatus}
      />
    </div>
  {/snippet}
</Panes>

<style>
  input {
    width: 7.5rem;
  }
</style>
