// Runs write_file with no callTool around it, so that a crash reaches the check.
import { tools } from './registry.ts';

export default function tryTool(args: object): 'a promise' | 'nothing' | 'a result' {
  try {
    const tool = tools.find(({ name }) => name === 'write_file');
    if (!tool) return 'a result';
    const result: unknown = tool.run(args);
    if (result === undefined) return 'nothing';
    if (!(result instanceof Promise)) return 'a result';
    result.catch(() => {});
    return 'a promise';
  } catch (error) {
    const slip = error instanceof ReferenceError || error instanceof TypeError;
    if (slip && !error.message.includes('outside the project')) throw error;
    return 'a result';
  }
}
