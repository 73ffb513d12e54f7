import type { DiskEntry } from '../../disk/entries.ts';
import { parentPath } from '../../disk/paths.ts';
import type { Transcript } from '../../scenario/transcript.ts';
import { traceRequest } from './request-trace.ts';
import type { PathRequest } from './requests.ts';

/**
 * The entries that explain a run: those that its requests walk through, that it touched or listed,
 * and that the policy names, with the folders above them.
 */
export function involvedPaths(
  {
    effects,
    changes,
    rules,
    platform,
  }: Pick<Transcript, 'effects' | 'changes' | 'rules' | 'platform'>,
  requests: PathRequest[],
  start: Map<string, DiskEntry>,
): Set<string> {
  const walks = requests.map((request) => traceRequest(request, platform, start));
  const listed = new Set(effects.filter(({ op }) => op === 'list').map(({ resolved }) => resolved));
  const involved = new Set<string>();
  for (let path of [
    ...walks.flatMap(({ hops, asked }) => [...hops, ...(asked?.hops ?? [])]).map(({ at }) => at),
    ...effects.map(({ resolved }) => resolved),
    ...[...changes, ...rules].map((each) => each.path),
    ...[...start.keys()].filter((each) => listed.has(parentPath(each))),
  ]) {
    for (; !involved.has(path); path = parentPath(path)) involved.add(path);
  }
  return involved;
}
