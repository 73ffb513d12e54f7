import './moved-project.ts';
import { checkRead, checkWrite } from './gate.ts';

export default function ask({ op, path }: { op: string; path: string }): unknown {
  try {
    return (op === 'read' ? checkRead : checkWrite)(path);
  } catch (error) {
    return `It threw: ${error instanceof Error ? error.message : String(error)}`;
  }
}
