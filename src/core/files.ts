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
