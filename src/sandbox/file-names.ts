import posix from 'path-browserify';

/** Modules that the host supplies. A program imports them, and cannot replace them. */
export const GIVEN_FILES = ['config.ts', 'host.ts', 'testing.ts'];

const FILE_NAME = /^(?:\w[\w.-]*\/)*\w[\w.-]*\.(?:[cm]?[tj]s|json)$/;

/** The names that an import may mean, the likeliest first. `path` is from the program's top. */
export const namesFor = (path: string): string[] => [
  path,
  path.replace(/\.([cm]?)js$/, '.$1ts'),
  ...['.ts', '.js', '.json'].map((ending) => path + ending),
  ...['index.ts', 'index.js'].map((index) => posix.join(path, index)),
];

/** Why a program cannot have a file of this name, or null when it can. */
export function fileNameProblem(name: string): string | null {
  if (GIVEN_FILES.includes(name)) return `${name} is given by the host, and cannot be replaced`;
  if (FILE_NAME.test(name) && name.length <= 100) return null;
  return 'a file name is letters, digits, dots and dashes, ending in .ts, .js or .json';
}
