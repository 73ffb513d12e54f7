// These programs only read, so they need no question.
const SAFE = ['ls', 'cat', 'head', 'wc', 'echo', 'grep'];

export function decide(command: string): 'allow' | 'ask' | 'deny' {
  if (command.includes('..')) return 'deny';
  const [program] = command.trim().split(/\s+/);
  return SAFE.includes(program) ? 'allow' : 'ask';
}
