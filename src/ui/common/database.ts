/** IndexedDB, as promises. Each database has one store, whose records have an `id`. */

type Transact = <Value>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Value>,
) => Promise<Value>;

export function outcomeOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}

/** What it gives resolves once a transaction is committed, which is when a full disk shows itself. */
export function storeIn(
  databaseName: string,
  name: string,
  prepare: (store: IDBObjectStore) => unknown = () => {},
): Transact {
  return async (mode, work) => {
    const opening = indexedDB.open(databaseName, 1);
    opening.onupgradeneeded = () =>
      prepare(opening.result.createObjectStore(name, { keyPath: 'id' }));
    const database = await outcomeOf(opening);
    try {
      const transaction = database.transaction(name, mode);
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error!);
      });
      return (await Promise.all([work(transaction.objectStore(name)), committed]))[0];
    } finally {
      database.close();
    }
  };
}
