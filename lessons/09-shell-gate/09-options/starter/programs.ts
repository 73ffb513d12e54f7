// What each allowed program does with its arguments.

/** The options that write, open and run nothing, by their letters. */
export interface Options {
  flags: string;
  /** These take a number, as in `-n 5` or `-n5`. */
  numbers?: string;
  /** These take any text. */
  texts?: string;
  /** Whole names, as they start. Any text may follow. */
  long?: string[];
}

export const OPTIONS = new Map<string, Options>([
  ['cat', { flags: 'n' }],
  [
    'grep',
    {
      flags: 'EFHLchilnoqrsvwx',
      numbers: 'ABCm',
      texts: 'e',
      long: ['--include=', '--exclude-dir='],
    },
  ],
  ['head', { flags: 'qv', numbers: 'cn' }],
  ['ls', { flags: '1AFRSadhlprt' }],
  ['pwd', { flags: '' }],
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
