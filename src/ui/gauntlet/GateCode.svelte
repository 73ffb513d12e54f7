<script lang="ts">
  import { tick } from 'svelte';
  import { messageOf } from '../../core/errors.ts';
  import type { Files } from '../../core/files.ts';
  import type { Bench } from '../bench/bench.svelte.ts';
  import Notice from '../common/Notice.svelte';
  import History from '../history/History.svelte';
  import { jobWorker } from '../shell/worker.ts';
  import { arrange, withAdapter } from './bring/arrange.ts';
  import BringCode from './bring/BringCode.svelte';
  import Brought, { type News } from './bring/Brought.svelte';
  import CommandHint from './bring/CommandHint.svelte';
  import type { AskOnce } from './bring/fit.ts';
  import { languageOfText } from './bring/languages.ts';
  import { readCode } from './bring/read-code.ts';
  import type { Offered } from '../common/dropped.ts';
  import { withLent } from './examples.ts';
  import type { GauntletWork } from './gauntlet-work.svelte.ts';
  import WorkFiles from './WorkFiles.svelte';

  let { work, bench }: { work: GauntletWork; bench: Bench } = $props();

  const files = $derived(work.files);
  let selected = $state('gate.ts');
  const pasted = $derived(languageOfText(files[selected] ?? ''));
  // It lasts until the files change, as by typing, Undo or an example.
  let news = $state.raw<News & { about: Files }>();
  let brought = $state<Brought>();

  const tell = (latest: News): void => void (news = { ...latest, about: files });

  const ask: AskOnce = (some, world) =>
    jobWorker.perform('askGateOnce', { files: withLent(some), world });

  export async function writeAdapter(): Promise<void> {
    const { files: next, told } = await withAdapter(files, ask);
    work.replace(next, 'An adapter was written.', false);
    [selected, bench.pane] = ['gate.ts', 'code'];
    tell({ told });
    // The button that asked for it has gone.
    await tick();
    brought?.focus();
  }

  async function bring(offered: Promise<Offered[]>): Promise<void> {
    bench.pane = 'code';
    try {
      const code = await readCode(await offered);
      const { language } = code;
      if (language && Object.keys(code.files).every((name) => name.endsWith('.json')))
        return tell({ refused: true, language });
      const { files: next, told, skipped } = await arrange(code, files, ask);
      work.replace(next, 'The files that you brought are in place.', false);
      selected = 'gate.ts';
      tell({ told, skipped, language });
    } catch (error) {
      tell({ refused: true, told: messageOf(error) });
    }
  }
</script>

<BringCode onbring={bring} />
{#if news?.about === files}<Brought
    bind:this={brought}
    {news}
    onclose={() => (news = undefined)}
  />{/if}
<WorkFiles {work} files={withLent(files)} error={bench.codeError} bind:selected />
{#if pasted && !bench.problem}<Notice tone="warn" banner>
    <CommandHint language={pasted} />
  </Notice>{/if}
<History key={work.key} start={work.start} texts={work.orStart} />
