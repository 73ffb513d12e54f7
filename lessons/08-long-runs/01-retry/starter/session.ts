export interface Session {
  /** What earlier runs of this task saved, oldest first. */
  saved: object[];
  /** The entry is on the disk by the time that this returns. */
  save(entry: object): void;
}

export function openSession(task: string): Session {
  // Nothing is kept yet, so every run starts from the beginning.
  return { saved: [], save() {} };
}
