/** `npm start`: runs harness.ts on the real disk. */
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../core/errors.ts';
import { ModelError } from '../../models/model.ts';
import { endingOfHarness, type Ending } from '../../scenario/ending.ts';
import { applyArguments, USAGE } from './command-line.ts';
import { printable } from './printable.ts';

type Harness = { run(task: string): Promise<unknown> };

async function runToEnd(harness: Harness, task: string): Promise<Ending> {
  try {
    return endingOfHarness(await harness.run(task));
  } catch (error) {
    if (!(error instanceof ModelError)) console.error(error);
    return {
      answer: '',
      stopReason: error instanceof ModelError ? 'model_error' : 'crashed',
      error: { message: messageOf(error) },
    };
  }
}

async function main(): Promise<number> {
  const { codeFolder, root, setup } = await import('./project.ts');
  const { help, transcriptFile } = applyArguments(setup);
  if (help) return (console.log(USAGE), 0);
  process.chdir(root);
  const { beginTranscriptFile, journal, recorder } = await import('./record.ts');
  const { unwatched, watchFs } = await import('./watch-fs.ts');
  const harness = (await import(
    pathToFileURL(path.join(process.env.HARNESS_TEST_CODE ?? codeFolder, 'harness.ts')).href
  )) as Harness;
  const endTranscript = transcriptFile ? beginTranscriptFile(transcriptFile) : undefined;
  if (endTranscript) watchFs(journal);

  const ending = await runToEnd(harness, setup.task);
  if (endTranscript)
    unwatched(() =>
      fs.writeFileSync(transcriptFile!, `${JSON.stringify(endTranscript(ending), null, 2)}\n`),
    );
  if (ending.answer) console.log(printable(ending.answer));
  if (ending.stopReason === 'finished') return 0;
  const reason = ending.error?.message ?? recorder.model.calls.at(-1)?.error ?? '';
  console.error(printable(`The run ended as ${ending.stopReason}. ${reason}`.trim()));
  return ending.stopReason === 'crashed' || ending.stopReason === 'model_error' ? 1 : 0;
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(messageOf(error));
  return 2;
});
