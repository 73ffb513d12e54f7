/** Source text by file name, such as `gate.ts`. */
export type Files = Record<string, string>;

export function pickFiles(files: Files, names: readonly string[]): Files {
  return Object.fromEntries(
    names.filter((name) => Object.hasOwn(files, name)).map((name) => [name, files[name]!]),
  );
}

export function filterFiles(files: Files, keep: (name: string) => boolean): Files {
  return pickFiles(files, Object.keys(files).filter(keep));
}

/** These files, and all the others that they import. */
export function withImports(files: Files, names: readonly string[]): Files {
  const wanted = new Set(names);
  for (const name of wanted) {
    for (const [, other] of files[name]?.matchAll(/ from '\.\/(.+?)'/g) ?? []) wanted.add(other!);
  }
  return pickFiles(files, [...wanted]);
}
