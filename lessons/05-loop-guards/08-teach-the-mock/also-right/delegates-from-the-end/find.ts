import { failed, type Script } from './script.ts';

function* textOf(tool: string, args = {}): Script {
  const result = yield { tool, args };
  return failed(result) ? '' : result;
}

export function* findFile(word: string): Script {
  const paths = [...((yield* textOf('list_files')).match(/.+/g) ?? [])];
  while (paths.length) {
    const path = paths.pop();
    if ((yield* textOf('read_file', { path })).indexOf(word) >= 0) return `It is in ${path}`;
  }
  return 'No file mentions ' + word + '.';
}
