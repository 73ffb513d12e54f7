/** Runs harness.ts on the real disk. */
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../core/errors.ts';
import { ModelError } from '../../models/model.ts';
import { endingOfHarness, type Ending } from '../../scenario/ending.ts';
import { applyArguments, USAGE } from './command-line.ts';
import { printable } from './printable.ts';
import { exitCodeFor } from './stop-requests.ts';
import { stoppedBy } from './stop.ts';

type Harness = { run(task: string): Promise<unknown> };

async function runToEnd(harness: Harness, task: string): Promise<Ending> {
  try {
    return endingOfHarness(await harness.run(task));
  } catch (error) {
    const isTheStop = stoppedBy && (error as Error | undefined)?.name === 'AbortError';
    if (!(error instanceof ModelError) && !isTheStop) console.error(error);
    return {
      answer: '',
      stopReason: error instanceof ModelError ? 'model_error' : 'crashed',
      error: { message: messageOf(error) },
    };
  }
}

async function main(): Promise<number> {
  const { codeFolder, root, setup, testBase } = await import('./project.ts');
  const { help, transcriptFile } = applyArguments(setup);
  if (help) return (console.log(USAGE), 0);
  process.chdir(root);
  const { beginTranscriptFile, journal, recorder } = await import('./record.ts');
  const { unwatched, watchFs } = await import('./watch-fs.ts');
  const harness = (await import(
    pathToFileURL(path.join(process.env.HARNESS_TEST_CODE ?? codeFolder, 'harness.ts')).href
  )) as Harness;
  const endTranscript = transcriptFile ? beginTranscriptFile(transcriptFile) : undefined;
  if (testBase) {
    const end = (await import('./test-start.ts')).beginTestStart(endTranscript!);
    return end(await runToEnd(harness, setup.task));
  }
  if (setup.interruptions?.length)
    console.error('Only runScenario acts on interruptions. Here, press Ctrl+C.');
  if (endTranscript) watchFs(journal);

  const ending = await runToEnd(harness, setup.task);
  unwatched(() => endTranscript?.(ending));
  if (ending.answer) console.log(printable(ending.answer));
  if (ending.stopReason === 'finished') return 0;
  if (stoppedBy) {
    console.error('Stopped. To resume a saved session, run the same command again.');
    return exitCodeFor(stoppedBy);
  }
  const reason = ending.error?.message ?? recorder.model.calls.at(-1)?.error ?? '';
  console.error(printable(`The run ended as ${ending.stopReason}. ${reason}`.trim()));
  return ending.stopReason === 'crashed' || ending.stopReason === 'model_error' ? 1 : 0;
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(messageOf(error));
  return 2;
});
