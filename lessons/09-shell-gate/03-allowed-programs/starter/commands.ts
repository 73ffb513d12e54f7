export type Decision = 'allow' | 'ask' | 'deny';

// Programs that seem only to look at things.
const PROGRAMS =
  'ls cat head tail wc echo grep find sort sed env timeout xargs'.split(
    ' ',
  );

export function decide(line: string): Decision {
  return PROGRAMS.some((name) => line.startsWith(name)) ? 'allow' : 'ask';
}
