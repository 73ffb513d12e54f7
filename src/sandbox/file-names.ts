/** Modules that the host supplies. A program imports them, and cannot replace them. */
export const GIVEN_FILES = ['config.ts', 'host.ts', 'testing.ts'];

const FILE_NAME = /^(?:\w[\w.-]*\/)*\w[\w.-]*\.(?:ts|js|json)$/;

/** Why a program cannot have a file of this name, or null when it can. */
export function fileNameProblem(name: string): string | null {
  if (GIVEN_FILES.includes(name)) return `${name} is given by the host, and cannot be replaced`;
  if (FILE_NAME.test(name) && name.length <= 100) return null;
  return 'a file name is letters, digits, dots and dashes, ending in .ts, .js or .json';
}
