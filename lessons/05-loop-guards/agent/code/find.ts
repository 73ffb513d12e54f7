import { failed, type Script } from './script.ts';

/** The mock's plan for "Which file mentions <word>?" */
export function* findFile(word: string): Script {
  const listing = yield { tool: 'list_files', args: {} };
  if (failed(listing)) return 'I could not list the files.';

  for (const path of listing.split('\n').filter(Boolean)) {
    const text = yield { tool: 'read_file', args: { path } };
    if (!failed(text) && text.includes(word)) return path;
  }
  return `No file mentions ${word}.`;
}
