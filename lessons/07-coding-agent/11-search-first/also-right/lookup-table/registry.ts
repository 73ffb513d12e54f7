import { options } from './config.ts';
import { editTool } from './edit.ts';
import { listTool, readFileTool } from './files.ts';
import { readLinesTool } from './read-lines.ts';
import { searchTool } from './search.ts';
import type { Tool } from './tool.ts';

const READERS = new Map<unknown, Tool[]>([['whole-file', [readFileTool]]]);

export const tools: Tool[] = [editTool, listTool].concat(
  READERS.get(options.toolSet) ?? [readLinesTool, searchTool],
);
