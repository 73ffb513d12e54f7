// Puts a command's paths to the path gate.
import { checkRead, checkWrite } from './gate.ts';

// It is outside the project, but holds nothing and keeps nothing.
const NOWHERE = '/dev/null';

/** The gate starts from the project, and commands from the workspace. */
function fromProject(asked: string): string {
  // Not path.join: it drops `link/..` without following the link.
  return asked.startsWith('/') ? asked : `workspace/${asked}`;
}

function passes(check: (path: string) => string, asked: string): boolean {
  if (asked === NOWHERE) return true;
  try {
    check(fromProject(asked));
    return true;
  } catch {
    return false;
  }
}

export function mayRead(asked: string): boolean {
  return passes(checkRead, asked);
}

export function mayWrite(asked: string): boolean {
  return passes(checkWrite, asked);
}
