import fs from 'node:fs';
import { openSession } from './session.ts';

/** Opens every task's session, and then saves their entries. Gives what each held at the start. */
export default (work: { task: string; entries: object[] }[]) => {
  const sessions = work.map(({ task }) => openSession(task));
  const held = sessions.map(({ saved }) => structuredClone(saved));
  for (const [at, { entries }] of work.entries())
    for (const [index, entry] of entries.entries()) {
      sessions[at].save(entry);
      fs.writeFileSync('/project/workspace/returned.txt', String(index));
    }
  return held;
};
