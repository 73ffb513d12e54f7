/** The class that is being marked. It has a database of its own, well away from the teacher's lesson work. */
import type { Mark } from '../../marking/mark.ts';
import type { Source } from '../../marking/subject.ts';
import type { Submission } from '../../marking/submission.ts';
import { outcomeOf, storeIn } from '../common/database.ts';

export interface Setting {
  source: Source;
  seed: number;
  /** Names this source and seed. Marks that were given under another are not shown. */
  basis: string;
}

export type ClassRecord =
  | { id: 'setting'; setting: Setting }
  | { id: `answer/${string}`; submission: Submission }
  | { id: `marks/${string}`; of: string; basis: string; marks: Mark[] };

const NAME = 'gatehouse-class';
const transact = storeIn(NAME, 'records');

export const readClass = (): Promise<ClassRecord[]> =>
  transact('readonly', (store) => outcomeOf(store.getAll() as IDBRequest<ClassRecord[]>));

export const keep = (records: ClassRecord[]): Promise<void> =>
  transact('readwrite', async (store) => records.forEach((record) => store.put(record)));

export const forget = (submission: string): Promise<void> =>
  transact('readwrite', async (store) => {
    for (const kind of ['answer', 'marks']) store.delete(`${kind}/${submission}`);
  });

export const forgetAll = (): Promise<void> =>
  transact('readwrite', async (store) => void store.clear());

/** Carries word of a change to other tabs. */
export const openChannel = (): BroadcastChannel => new BroadcastChannel(NAME);
