export type Decision = 'allow' | 'ask' | 'deny';

/** The harness asks this before it runs a command line. */
export function decide(line: string): Decision {
  return 'allow';
}
