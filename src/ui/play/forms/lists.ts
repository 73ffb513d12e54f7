export function toggled<Item>(items: readonly Item[], item: Item, wanted: boolean): Item[] {
  const others = items.filter((other) => other !== item);
  return wanted ? [...others, item] : others;
}

/** The first of `new-1`, `new-2` and so on that is free. */
export function freeName(nameFor: (count: number) => string, taken: readonly string[]): string {
  const names = new Set(taken);
  let count = 1;
  while (names.has(nameFor(count))) count++;
  return nameFor(count);
}

/** The path itself if it is free, or else one like `a-2.txt`. */
export function freePath(path: string, taken: readonly string[]): string {
  const ending = /\.[^./]*$/.exec(path)?.[0] ?? '';
  const stem = path.slice(0, path.length - ending.length);
  return freeName((count) => (count > 1 ? `${stem}-${count}${ending}` : path), taken);
}

/** Switches a value to another kind, and gives back what that kind held before, so a slip loses nothing. */
export function kindSwitcher<Value>(): (
  name: string,
  from: [kind: string, value: Value],
  to: string,
  blank: Value,
) => Value {
  const setAside = new Map<string, Value>();
  return (name, [kind, value], to, blank) =>
    setAside.set(`${name} ${kind}`, value).get(`${name} ${to}`) ?? blank;
}
