import * as config from './config.ts';

const { toolSet = 'search' } = config.options;

export const SYSTEM_PROMPT = [
  'You are a coding agent. Work in workspace/, and only read reference/.',
  toolSet === 'whole-file' && '- Open a file with `read_file`.',
  toolSet !== 'whole-file' && '1. Locate the code with `search_file`.',
  toolSet !== 'whole-file' && '2. Look around it with `read_lines`.',
  'Change it with `edit_file`.',
]
  .filter(Boolean)
  .join('\n');
