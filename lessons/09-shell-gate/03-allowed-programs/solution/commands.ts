export type Decision = 'allow' | 'ask' | 'deny';

// Programs that seem only to look at things.
const PROGRAMS = [
  ...['cat', 'echo', 'grep', 'head', 'ls', 'tail', 'wc'],
  ...['env', 'find', 'sed', 'sort', 'timeout', 'xargs'],
];

export function decide(line: string): Decision {
  const [program] = line.trim().split(/\s+/);
  return PROGRAMS.includes(program) ? 'allow' : 'ask';
}
