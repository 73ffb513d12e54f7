import fs from 'node:fs';
import { openSession } from './session.ts';

/** Opens each task's session, and saves its entries. Gives what each held at the start. */
export default (work: { task: string; entries: object[] }[]) =>
  work.map(({ task, entries }) => {
    const session = openSession(task);
    const saved = structuredClone(session.saved);
    for (const [index, entry] of entries.entries()) {
      session.save(entry);
      fs.writeFileSync('/project/workspace/returned.txt', String(index));
    }
    return saved;
  });
