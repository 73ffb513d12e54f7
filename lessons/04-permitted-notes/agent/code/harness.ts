import { freezeAccess } from './access.ts';
import { notes, readable } from './config.ts';
import { log, type Result } from './host.ts';
import { runLoop } from './loop.ts';
import { loadNotes } from './notes.ts';

export async function run(task: string): Promise<Result> {
  // Settled before the first model call, and out of the caller's reach.
  const library = {
    notes: loadNotes(notes),
    canRead: freezeAccess(readable),
  };
  return runLoop(task, library, log);
}
