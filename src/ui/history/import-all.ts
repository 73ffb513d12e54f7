import { counted } from '../../core/text.ts';
import { importing, type ImportSummary } from '../../course/progress-file.ts';
import { unpack } from '../../course/results.ts';
import { saved } from '../shell/saved.svelte.ts';
import { writeResult } from './result-store.ts';

export interface Outcome {
  tone: 'good' | 'bad' | 'info';
  text: string;
}

const SLICE_MS = 40;

async function importInSlices(bytes: Uint8Array): Promise<ImportSummary> {
  const steps = importing(saved.progress, bytes);
  for (;;) {
    const until = performance.now() + SLICE_MS;
    const summary = saved.change(() => {
      let step = steps.next();
      while (!step.done && performance.now() < until) step = steps.next();
      return step.value;
    });
    if (summary) return summary;
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Takes in a progress file, and says truly what became of it. */
export async function importAll(bytes: Uint8Array): Promise<Outcome> {
  const { added, updated, kept, unchanged, results, ...summary } = await importInSlices(bytes);
  let [unsaved, damaged, stored] = [summary.unsaved, 0, 0];
  for (const result of results) {
    if (!(await unpack(result))) damaged++;
    else if (await writeResult(result)) stored++;
    else unsaved++;
  }
  const counts = [
    added > 0 && counted(added, 'new piece of work', 'new pieces of work'),
    updated > 0 && `${updated} newer in the file`,
    kept > 0 && `${kept} newer here and kept`,
    unchanged > 0 && `${unchanged} the same`,
  ].filter(Boolean);
  const sentences = [
    unsaved > 0 &&
      `Keep the file: ${unsaved} of its entries could not be saved in this browser, and last only until you close this page.`,
    `${unsaved > 0 ? 'Saved' : 'Imported'}: ${counts.join(', ') || 'no code or answers'}.`,
    stored > 0 && `Also ${counted(stored, 'table or measurement', 'tables and measurements')}.`,
    damaged > 0 && `Left out as damaged: ${counted(damaged, 'table')}.`,
    updated + kept > 0 && 'Where the two differ, the step offers the other version too.',
  ];
  return {
    tone: unsaved + damaged > 0 ? 'bad' : 'good',
    text: sentences.filter(Boolean).join(' '),
  };
}
