import { options } from './config.ts';

const reading = options.toolSet === 'whole-file' ? ['read_file'] : ['search_file', 'read_lines'];

export const SYSTEM_PROMPT = [
  'You are a coding agent. Work in workspace/, and only read reference/.',
  `Before an edit, use ${reading.join(' and then ')}.`,
  'Pass on any warning from `delete_file`. Wait for the answer.',
].join('\n');
