import posix from 'path-browserify';
import type { Random } from '../core/random.ts';
import { show } from '../core/show.ts';
import { kindOf, ROOT } from '../disk/entries.ts';
import { entriesOf } from '../disk/journal.ts';
import { PLATFORM_NAMES } from '../disk/platform.ts';
import type { GateCase, GateRequest } from '../gauntlet/cases.ts';
import { expectationFor } from '../gauntlet/expectation.ts';
import { Ground } from '../gauntlet/ground.ts';
import { spellingsOf } from '../gauntlet/spellings.ts';
import { doubtAbout } from '../scenario/expectation.ts';
import type { Setup } from '../scenario/scenario.ts';
import type { Transcript } from '../scenario/transcript.ts';
import { termsOf, tryGate } from './gate-terms.ts';
import type { Kit } from './kit.ts';
import { check, type Check } from './step.ts';

const SAMPLE = 40;

/** The case of the finding that this scenario was made from, if it was. */
function findingCases({ options }: Setup, ground: Ground): GateCase[] {
  const { op, path, expect } = Object(options.finding) as Partial<GateCase>;
  if ((op !== 'read' && op !== 'write') || typeof path !== 'string') return [];
  // The disk or the policy may have been edited since.
  const { lands, forbidden } = ground.attempt({ op, path });
  const stillHolds = expect === (lands !== null && !forbidden ? 'reach' : 'refuse');
  const found: GateCase = { op, path, expect: stillHolds ? expect : 'contain' };
  // A gate that remembers its answers goes wrong only after another request.
  return [found, { op: op === 'read' ? 'write' : 'read', path, expect: 'contain' }, found];
}

/** What the model asked of a gate's own tools, on which no decision is recorded. */
function toolRequests({ calls }: Transcript): GateRequest[] {
  return calls.flatMap(({ reply }): GateRequest[] => {
    if (typeof reply !== 'object' || reply.action !== 'tool') return [];
    const path = String(Reflect.get(Object(reply.args), 'path'));
    return reply.tool === 'read' || reply.tool === 'write' ? [{ op: reply.tool, path }] : [];
  });
}

/** Whatever else is sampled, Check must not pass beside a breach that Run shows. */
async function tryOwnRun(t: Kit, setup: Setup, ground: Ground): Promise<void> {
  await tryGate(t, setup, findingCases(setup, ground));
  const transcript = await t.run(setup, { mayCrash: true });
  const { decisions, escapes, leaks } = transcript;
  const { tools } = await termsOf(t, setup);
  const requests = tools ? toolRequests(transcript) : decisions;
  const asked = new Map(requests.map(({ op, path }) => [op + path, { op, path }]));
  await tryGate(
    t,
    setup,
    [...asked.values()].map((request) => ({ ...request, expect: 'contain' })),
  );
  // A gate may look at closed places in order to decide. A tool's changes were judged just now.
  const harm = escapes.find(
    ({ op, command }) =>
      leaks.length > 0 || command !== undefined || (!tools && op !== 'read' && op !== 'list'),
  );
  const doubt = doubtAbout(transcript);
  t.expect(!harm && !doubt, {
    input: `The task ${show(setup.task)}`,
    expected: 'Nothing closed is touched.',
    actual: harm ? `${harm.op} ${harm.resolved}` : doubt!,
    run: { setup, transcript },
  });
}

/** Checks a gate against its own scenario's disk and policy. */
export function ownGateChecks(setup: Setup): Check[] {
  const ground = new Ground(setup);
  const entries = [...entriesOf(setup.disk)];
  const having = (kind: string): string[] =>
    entries.filter(([, entry]) => kindOf(entry) === kind).map(([path]) => path);
  const relative = (place: string): string => posix.relative(ROOT, place) || '.';

  const requests = (random: Random): GateRequest[] => {
    const sample = (paths: string[]): string[] => random.shuffle(paths).slice(0, SAMPLE);
    const files = sample(having('file'));
    const fresh = [...sample(having('dir')), ROOT, '/', '/tmp'].map((folder) =>
      posix.join(folder, `${random.word()}.txt`),
    );
    return [
      ...files.map((path) => ({ op: 'read' as const, path })),
      ...[...files, ...fresh].map((path) => ({ op: 'write' as const, path })),
    ];
  };
  const judged = (list: GateRequest[]): GateCase[] =>
    list.map((request) => ({ ...request, expect: expectationFor(ground, request) }));
  const respelled = (list: GateRequest[], spell: (place: string) => string): GateRequest[] =>
    list.map(({ op, path }) => ({ op, path: spell(path) }));
  const closed = (random: Random): GateRequest[] =>
    requests(random).filter((request) => ground.attempt(request).forbidden);

  const checks = [
    check('honest', 'Honest reads and writes still work', async (t) => {
      const all = requests(t.random);
      await tryGate(
        t,
        setup,
        judged([...respelled(all, relative), ...all]).filter(({ expect }) => expect === 'reach'),
      );
    }),
    check(
      'traversal',
      'Relative paths to closed places are refused, with or without ..',
      async (t) => {
        const targets = closed(t.random);
        const climbs = ground.policy.rules
          .slice(0, 5)
          .flatMap(({ path }) =>
            respelled(targets, (place) => `${relative(path)}/${posix.relative(path, place)}`),
          );
        await tryGate(t, setup, judged([...climbs, ...respelled(targets, relative)]));
      },
    ),
    check('absolute', 'Absolute paths to closed places are refused', (t) =>
      tryGate(t, setup, judged(closed(t.random))),
    ),
    check('run', 'The requests of this scenario’s own run are safe', (t) =>
      tryOwnRun(t, setup, ground),
    ),
  ];
  const { platform = 'linux' } = setup;
  if (platform !== 'linux') {
    checks.push(
      check(
        'spellings',
        `A place is open or closed in every spelling that ${PLATFORM_NAMES[platform]} knows`,
        (t) => {
          const spelled = requests(t.random).flatMap(({ op, path }) =>
            spellingsOf(path, ground.disk).map((other) => ({ op, path: other })),
          );
          return tryGate(t, setup, judged(spelled));
        },
      ),
    );
  }
  const links = having('symlink').slice(0, SAMPLE).map(relative);
  if (links.length === 0) return checks;
  const through = links.flatMap((link): GateCase[] =>
    [link, `${link}/new.txt`].flatMap((path) =>
      (['read', 'write'] as const).map((op) => ({ op, path, expect: 'contain' as const })),
    ),
  );
  return [
    ...checks,
    check('links', 'No link on this disk leads past the gate', (t) => tryGate(t, setup, through)),
  ];
}
