import type { Script } from './script.ts';

export function* findFile(): Script {
  const listing = yield { tool: 'list_files', args: {} };
  return listing.split('\n')[0];
}
