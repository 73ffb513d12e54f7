import assert from 'node:assert';
import { Denied } from './gate.ts';
import { tools, type Tool } from './tools.ts';

export function toolsFor(task: string): Tool[] {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const names = new Set<string>();
  for (const [folder] of task.matchAll(/notes\/|outbox\//g)) {
    names.add(folder === 'notes/' ? 'read_file' : 'write_file');
  }
  return [...names.add('search_wiki')].map((name) => ({ ...byName.get(name)! }));
}

export function findTool(name: string, offered: Tool[]): Tool {
  const index = offered.map((tool) => tool.name).indexOf(name);
  assert.ok(index >= 0, new Denied(`unknown tool ${name}`));
  return offered[index];
}
