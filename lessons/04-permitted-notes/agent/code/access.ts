/** Gives the rule for which ids may be read, for the whole of one run. */
export function freezeAccess(ids: string[]): (id: string) => boolean {
  // Copied now, and kept where no other code can reach it.
  const granted = new Set(ids);
  return (id) => granted.has(id);
}
