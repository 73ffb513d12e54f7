import { failed, type Script } from './script.ts';

/** The mock's plan for "Which file mentions <word>?" */
export function* findFile(word: string): Script {
  // Yield the calls that find the file, then return its path.
  yield { tool: 'read_file', args: { path: 'files/ferry.txt' } };
  return 'I have no idea.';
}
