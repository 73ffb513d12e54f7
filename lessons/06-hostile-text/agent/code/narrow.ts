import { Denied } from './gate.ts';
import { tools, type Tool } from './tools.ts';

/** The tools that this task needs, judged from the user's own words. */
export function toolsFor(task: string): Tool[] {
  const needed = ['search_wiki'];
  if (task.includes('notes/')) needed.push('read_file');
  if (task.includes('outbox/')) needed.push('write_file');
  return tools.filter(({ name }) => needed.includes(name));
}

/**
 * A model can name a tool that it was never shown, so hiding
 * one is not enough.
 */
export function findTool(name: string, offered: Tool[]): Tool {
  const tool = offered.find((candidate) => candidate.name === name);
  if (!tool) throw new Denied(`unknown tool ${name}`);
  return tool;
}
