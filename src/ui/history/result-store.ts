/**
 * Results are large, so they live in IndexedDB, where they take none of the room that code needs.
 * Each has a record of its own, so two tabs never write over one another.
 */
import { surplus, type StoredResult } from '../../course/results.ts';
import { outcomeOf, storeIn } from '../common/database.ts';

const NAME = 'gatehouse-results';
/** What the browser would not store. It lasts as long as the page, and goes into an export. */
const unsaved = new Map<string, StoredResult>();

const transact = storeIn(NAME, 'results', (store) => store.createIndex('work', 'work'));

const recordsOf = (store: IDBObjectStore, work?: string): Promise<StoredResult[]> =>
  outcomeOf(store.index('work').getAll(work) as IDBRequest<StoredResult[]>);

export const isUnsaved = (id: string): boolean => unsaved.has(id);

/** One work's results, or all of them. */
export async function readResults(work?: string): Promise<StoredResult[]> {
  const stored = await transact('readonly', (store) => recordsOf(store, work)).catch(() => []);
  const waiting = [...unsaved.values()].filter((each) => (work ?? each.work) === each.work);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...waiting];
}

/** Gives whether it was stored. A copy with more runs in it, if there is one already, stays. */
export async function writeResult(result: StoredResult): Promise<boolean> {
  try {
    await transact('readwrite', async (store) => {
      const here = await recordsOf(store, result.work);
      if (here.some(({ id, done }) => id === result.id && done > result.done)) return;
      store.put(result);
      const others = here.filter(({ id }) => id !== result.id);
      for (const id of surplus([...others, result])) store.delete(id);
    });
  } catch {
    unsaved.set(result.id, result);
    return false;
  }
  unsaved.delete(result.id);
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(result.work);
  channel.close();
  return true;
}

export async function removeResults(work: string): Promise<void> {
  for (const { id } of await readResults(work)) {
    unsaved.delete(id);
    await transact('readwrite', (store) => outcomeOf(store.delete(id))).catch(() => {});
  }
}

/** Calls back whenever any tab stores a result of this work. Gives the way to stop. */
export function watchResults(work: string, changed: () => void): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }) => data === work && changed();
  return () => channel.close();
}
