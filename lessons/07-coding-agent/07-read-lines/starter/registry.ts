import { editTool } from './edit.ts';
import { listTool, readFileTool } from './files.ts';
import { readLinesTool } from './read-lines.ts';
import { searchTool } from './search.ts';
import type { Tool } from './tool.ts';

/** The model is offered these, and can run nothing else. */
export const tools: Tool[] = [
  listTool,
  readFileTool,
  searchTool,
  readLinesTool,
  editTool,
];
