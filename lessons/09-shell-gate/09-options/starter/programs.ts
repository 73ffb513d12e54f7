// What each allowed program does with its arguments.

/** The letters of the options that write, open and run nothing. */
export interface Options {
  flags: string;
  /** These take a number, as in `-n 5` or `-n5`. */
  numbers?: string;
  /** These take any text. */
  texts?: string;
}

export const OPTIONS = new Map<string, Options>([
  ['cat', { flags: 'n' }],
  ['grep', { flags: 'EFHLchilnoqrsvwx', numbers: 'ABCm', texts: 'e' }],
  ['head', { flags: 'qv', numbers: 'cn' }],
  ['ls', { flags: '1AFRSadhlprt' }],
  ['sort', { flags: 'fnru', numbers: 'k' }],
  ['tail', { flags: 'qv', numbers: 'cn' }],
  ['wc', { flags: 'clmw' }],
  // A later step looks at these three.
  ['env', { flags: '' }],
  ['timeout', { flags: '' }],
  ['xargs', { flags: '' }],
]);

/** The tests that find may use, each with the value that must follow. */
export const FIND_TESTS = new Map([
  ['-name', /./],
  ['-iname', /./],
  ['-type', /^[dfl]$/],
  ['-maxdepth', /^\d+$/],
]);
