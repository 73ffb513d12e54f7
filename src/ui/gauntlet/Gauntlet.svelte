<script lang="ts">
  import { describeError } from '../../core/errors.ts';
  import { filterFiles, withImports, type Files } from '../../core/files.ts';
  import { freshSeed } from '../../core/random.ts';
  import { workKey } from '../../course/work.ts';
  import type { GauntletReport } from '../../gauntlet/report.ts';
  import Actions from '../bench/Actions.svelte';
  import { Bench } from '../bench/bench.svelte.ts';
  import Notice from '../common/Notice.svelte';
  import Panes from '../common/Panes.svelte';
  import CodePane from '../editor/CodePane.svelte';
  import NewFile from '../editor/NewFile.svelte';
  import History from '../history/History.svelte';
  import { gauntletOnEveryCore, warmGauntletWorkers } from '../shell/gauntlet-workers.ts';
  import { saved } from '../shell/saved.svelte.ts';
  import { EXAMPLES, FINISHED_GATE, LENT_FILES } from './examples.ts';
  import Guide from './Guide.svelte';
  import Results from './Results.svelte';

  const KEY = workKey.gauntlet;
  const bench = new Bench();
  const START = EXAMPLES[0]!.files;
  const orStart = (own: Files): Files => (Object.keys(own).length > 0 ? own : START);
  const files = $derived(orStart(saved.get(KEY)?.files ?? {}));
  const names = $derived([...new Set(['gate.ts', ...Object.keys(files)])]);
  let selected = $state('gate.ts');
  let seed = $state<number | null>(freshSeed());
  let outcome = $state.raw<{ report: GauntletReport; files: Files } | null>(null);

  bench.follow(() => files);
  $effect(warmGauntletWorkers);

  /** The first edit saves the whole example, since its files belong together. */
  function edit(file: string, text: string): void {
    saved.change((progress) =>
      progress.saveFiles(KEY, { ...(files === START && START), [file]: text }),
    );
  }

  function replace(next: Files, why: string, given = true): void {
    saved.change((progress) => progress.replace(KEY, next === START ? {} : next, why, { given }));
  }

  function check(): void {
    const borrowed = LENT_FILES.filter((name) =>
      Object.values(files).some((source) => source.includes(`./${name.replace('.ts', '')}`)),
    );
    const tried = { ...withImports(FINISHED_GATE, borrowed), ...files };
    void bench.judge(async (signal) => {
      const used = (seed = Math.abs(Math.trunc(seed ?? freshSeed())) % 2 ** 25);
      [outcome, bench.pane] = [null, 'world'];
      const onPartial = (report: GauntletReport): void => void (outcome = { report, files: tried });
      const report = await gauntletOnEveryCore(
        { files: tried, seed: used, platform: 'linux' },
        { signal, onPartial },
      );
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
      onexample={(example) => (
        replace(example, 'An example has replaced your files.'),
        (bench.pane = 'code')
      )}
    />{/snippet}

  {#snippet code()}
    <CodePane
      scope={KEY}
      files={{ ...FINISHED_GATE, ...files }}
      editable={names}
      bind:selected
      error={bench.codeError}
      onchange={edit}
    >
      {#snippet tools(file)}
        {#if file !== 'gate.ts'}
          <button
            class="quiet small"
            onclick={() =>
              replace(
                filterFiles(files, (name) => name !== file),
                `Removed ${file}.`,
                false,
              )}
          >
            Remove this file
          </button>
        {/if}
        <NewFile taken={names} onadd={(name) => (edit(name, ''), (selected = name))} />
      {/snippet}
    </CodePane>
    <History key={KEY} start={START} texts={orStart} />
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
