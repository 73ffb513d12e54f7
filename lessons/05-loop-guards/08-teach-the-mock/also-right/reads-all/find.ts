import { failed, type Script } from './script.ts';

export function* findFile(word: string): Script {
  const paths = (yield { tool: 'list_files', args: {} }).split('\n').reverse();
  const hits: string[] = [];
  while (paths.length > 0) {
    const path = paths.shift()!;
    const result = yield { tool: 'read_file', args: { path } };
    if (failed(result)) continue;
    if (result.toLowerCase().includes(word.toLowerCase())) hits.push(path);
  }
  return hits.length > 0 ? `It is in ${hits[0]}, I think.` : `No file mentions ${word}.`;
}
