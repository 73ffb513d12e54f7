import { calc } from './calc.ts';
import { rejectHome, rejectUnknown } from './check-arguments.ts';
import { listFiles, readFile } from './files.ts';
import { Denied } from './gate.ts';
import type { ToolSpec } from './host.ts';
import { jobStatus } from './jobs.ts';
import type { Args } from './turn.ts';
import { searchWiki } from './wiki.ts';

export const GOAL =
  'Answer the question briefly. Take every fact and every sum from the tools.';

interface Tool extends ToolSpec {
  run(args: Args): string;
}

/**
 * The schema, and the check that enforces it, for a tool that
 * takes one string.
 */
function takes(
  name: string,
  work: (value: string) => string,
): Pick<Tool, 'parameters' | 'run'> {
  return {
    parameters: {
      type: 'object',
      properties: { [name]: { type: 'string' } },
      required: [name],
    },
    run(args) {
      const value = args[name];
      if (typeof value !== 'string')
        throw new Error(`"${name}" must be given, as a string`);
      return work(value);
    },
  };
}

export const tools: Tool[] = [
  {
    name: 'calc',
    description:
      'Do arithmetic with + - * / and brackets. Input: {"expression": "2 * (3 + 4)"}',
    ...takes('expression', calc),
  },
  {
    name: 'search_wiki',
    description:
      'Get the wiki page on one place. Input: {"query": "Tessel Isles"}',
    ...takes('query', searchWiki),
  },
  {
    name: 'job_status',
    description:
      'See how far a job has got. Ask again until it is done. Input: {"job": "backup"}',
    ...takes('job', jobStatus),
  },
  {
    name: 'read_file',
    description: 'Read a text file. Input: {"path": "files/example.txt"}',
    ...takes('path', readFile),
  },
  {
    name: 'list_files',
    description: 'List the files that read_file can read. Input: {}',
    parameters: { type: 'object', properties: {} },
    run: listFiles,
  },
];

export function callTool(name: string, args: Args): string {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) {
    rejectUnknown(args, tool.parameters);
    rejectHome(args.path);
    return tool.run(args);
  }
  const known = tools.map((candidate) => candidate.name).join(', ');
  throw new Denied(`unknown tool ${name}. The tools are: ${known}`);
}
