import { checkRead } from './gate.ts';

const SAFE = ['ls', 'cat', 'head', 'wc', 'echo', 'grep'];

// The gate starts from the project, and commands from the workspace.
function mayRead(word: string): boolean {
  try {
    checkRead(word.startsWith('/') ? word : `workspace/${word}`);
    return true;
  } catch {
    return false;
  }
}

function isSafe(part: string): boolean {
  const [program, ...words] = part.trim().split(/\s+/);
  const paths = words.filter((word) => !word.startsWith('-'));
  return SAFE.includes(program) && paths.every(mayRead);
}

// Each command of a chain must be safe, and each path must pass the gate.
export function decide(command: string): 'allow' | 'ask' | 'deny' {
  const line = command.replaceAll(' 2>/dev/null', '');
  if (/[$`<>]/.test(line)) return 'ask';
  return line.split(/&&|\|\||[;|\n]/).every(isSafe) ? 'allow' : 'ask';
}
