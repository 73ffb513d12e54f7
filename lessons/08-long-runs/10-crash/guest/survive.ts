import { log } from './host.ts';
import { openSession } from './session.ts';

/** Saves whichever entries the session lacks, and opens it once more. */
export default (entries: object[]) => {
  const open = () => {
    const session = openSession('The task.');
    log('opened', { saved: session.saved });
    return session;
  };
  try {
    const session = open();
    for (const entry of entries.slice(session.saved.length)) {
      session.save(entry);
      log('saved');
    }
    open();
  } catch (error) {
    log('threw', { message: String(error) });
  }
};
