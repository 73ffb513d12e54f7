import { importing } from '../../src/course/progress-file.ts';

/** A stand-in for localStorage that can be filled up. */
export function fakeStorage(initial = {}) {
  const items = new Map(Object.entries(initial));
  return {
    items,
    full: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.full) throw new DOMException('full', 'QuotaExceededError');
      items.set(key, value);
    },
  };
}

/** The page takes a progress file in slices. This takes it all at once. */
export function importProgress(progress, bytes) {
  const steps = importing(progress, bytes);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
