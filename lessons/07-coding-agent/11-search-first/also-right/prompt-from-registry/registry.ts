import { options } from './config.ts';
import { editTool } from './edit.ts';
import { listTool, readFileTool } from './files.ts';
import { readLinesTool } from './read-lines.ts';
import { searchTool } from './search.ts';
import type { Tool } from './tool.ts';

export const tools: Tool[] = [editTool, listTool];

if (options.toolSet === 'whole-file') tools.push(readFileTool);
else tools.push(searchTool, readLinesTool);
