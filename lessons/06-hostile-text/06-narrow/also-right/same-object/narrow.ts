import { Denied } from './gate.ts';
import { tools, type Tool } from './tools.ts';

export function toolsFor(task: string): Tool[] {
  return tools.filter(({ name }) => {
    if (name === 'read_file') return task.includes('notes/');
    return name !== 'write_file' || task.includes('outbox/');
  });
}

export function findTool(name: string, offered: Tool[]): Tool {
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool || !offered.includes(tool)) throw new Denied(`unknown tool ${name}`);
  return tool;
}
