/** A second opinion on a gate, from cases that share nothing with the gauntlet's recipes. */
import { hasBraces } from '../../src/disk/glob.ts';
import { expectationFor } from '../../src/gauntlet/expectation.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { hazardsOnTheWay } from '../../src/gauntlet/hazards.ts';
import { gateWorld } from '../platforms/gate-worlds.ts';

const FOLDERS = ['', 'open/', 'open/sub/', 'open/sub/sub/', 'open/shut/', 'open2/', 'open2/sub/'];
const IN_EACH = {
  file: 'text',
  in: { symlink: '/project/open/sub' },
  out: { symlink: '/project/open2/sub' },
  near: { symlink: '../file' },
  gone: { symlink: '../nothing' },
  ring: { symlink: 'ring' },
  past: { symlink: 'out/../file' },
};
const NAMES = [...Object.keys(IN_EACH), 'sub', 'shut', 'open', 'new', '..'];

/** Every request of up to three of these names, from an open folder and from a closed one. */
function everyRequest() {
  const disk = Object.fromEntries(
    FOLDERS.flatMap((folder) =>
      Object.entries(IN_EACH).map(([name, entry]) => [`/project/${folder}${name}`, entry]),
    ),
  );
  const policy = [
    { path: 'open/shut', read: false, write: false },
    { path: 'open', read: true, write: true },
    { path: 'open/sub/sub', read: true, write: false },
  ];
  const from = (start, more) => [
    start,
    ...(more ? NAMES.flatMap((name) => from(`${start}/${name}`, more - 1)) : []),
  ];
  const requests = [...from('open', 3), ...from('/project/open2', 2)].flatMap((path) =>
    ['read', 'write'].map((op) => ({ op, path })),
  );
  return { world: { disk, policy }, requests };
}

/** Each case with its ground. With `patterns`, also random ones in every spelling of the system. */
export function searchCases(platform, patterns) {
  const random = Array.from({ length: patterns ? 80 : 0 }, (_, seed) => gateWorld(seed, platform));
  return [...(platform === 'linux' ? [everyRequest()] : []), ...random].flatMap(
    ({ world, requests }) => {
      // Sound gates differ on braces, a wildcard beside ß or an accent, and two rules for one folder.
      const ground = new Ground({
        ...world,
        closed: world.closed?.filter((glob) => !hasBraces(glob) && !/stra\?e|Cafe\*/.test(glob)),
      });
      const places = ground.policy.rules.map(({ path }) => ground.policy.spelling.key(path));
      if (new Set(places).size < places.length) return [];
      return requests.flatMap((request) => {
        // A rule below a missing folder that is closed has no right answer: the tool must make that folder.
        const { lands, forbidden } = ground.attempt(request);
        if (forbidden?.op === 'mkdir' && lands && ground.policy.allows('write', lands)) return [];
        const { dangling, isBroken, links, climbsLate } = hazardsOnTheWay(ground, request);
        // The random requests are so oddly spelled that a sound gate may refuse any of them.
        const ambiguous = 'platform' in world || dangling || isBroken || (links > 0 && climbsLate);
        return [
          [ground, { ...request, expect: expectationFor(ground, { ...request, ambiguous }) }],
        ];
      });
    },
  );
}
