import { options } from './config.ts';
import { deleteTool } from './delete.ts';
import { editTool } from './edit.ts';
import { listTool, readFileTool } from './files.ts';
import { mkdirTool } from './mkdir.ts';
import { readLinesTool } from './read-lines.ts';
import { searchTool } from './search.ts';
import type { Tool } from './tool.ts';

const reading = options.toolSet === 'whole-file' ? [readFileTool] : [searchTool, readLinesTool];

/** The model is offered these, and can run nothing else. */
export const tools: Tool[] = [listTool, ...reading, editTool, deleteTool];
tools.unshift(mkdirTool);
