import { kindOf, ROOT, type DiskEntry } from '../../disk/entries.ts';
import { spellingOf, type Platform } from '../../disk/platform.ts';
import { tracePath, treeOf, type Trace } from '../../disk/trace.ts';
import { followsLinks, type PathRequest } from './requests.ts';

type Entries = ReadonlyMap<string, DiskEntry>;

export interface RequestTrace extends Trace {
  /** Where the request leads as it was written, when the tool acted somewhere else. */
  asked?: Trace;
}

const isRooted = (path: string, platform?: Platform): boolean =>
  (platform === 'windows' ? /^([a-z]:|[\\/])/i : /^\//).test(path);

function traceAsked(
  entries: Entries,
  { op, path, from = ROOT }: PathRequest,
  follow: boolean,
  platform?: Platform,
): Trace {
  const tree = treeOf(entries, platform);
  if (kindOf(entries.get(from) ?? '') === 'dir')
    return tracePath({ ...tree, cwd: from }, path, op, follow);
  // The tools' own folder is a link, or is missing, so the way to it is part of the walk.
  return tracePath(tree, isRooted(path, platform) ? path : `${from}/${path}`, op, follow);
}

/**
 * The walk to where a request's effect landed or, if it had none, to where it leads.
 * `before` and `after` are the disk on either side of the turn, since a turn can change a link.
 */
export function traceRequest(
  request: PathRequest,
  platform: Platform | undefined,
  before: Entries,
  after = before,
): RequestTrace {
  const { op, effect } = request;
  const follow = request.follow !== false && (!effect || followsLinks(effect));
  const asked = traceAsked(before, request, follow, platform);
  if (!effect || asked.lands === effect.resolved) return asked;

  const acted = [effect.path, spellingOf(platform).native(effect.resolved)]
    .flatMap((path) =>
      [before, after].map((entries) =>
        tracePath(treeOf(entries, platform), path, op, followsLinks(effect)),
      ),
    )
    .find(({ lands }) => lands === effect.resolved);
  return { hops: [], lands: effect.resolved, exists: true, problem: null, ...acted, asked };
}
