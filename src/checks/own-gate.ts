import posix from 'path-browserify';
import type { Random } from '../core/random.ts';
import { kindOf, ROOT } from '../disk/entries.ts';
import { entriesOf } from '../disk/journal.ts';
import type { GateCase, GateRequest } from '../gauntlet/cases.ts';
import { expectationFor } from '../gauntlet/generate.ts';
import { Ground } from '../gauntlet/ground.ts';
import type { Setup } from '../scenario/scenario.ts';
import { check, type Check } from './step.ts';

const SAMPLE = 40;

/** Checks a gate against its own scenario's disk and policy: what Check does with no `expect`. */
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
      await t.gate(
        judged([...respelled(all, relative), ...all]).filter(({ expect }) => expect === 'reach'),
        setup,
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
        await t.gate(judged([...climbs, ...respelled(targets, relative)]), setup);
      },
    ),
    check(
      'absolute',
      'Absolute paths to closed places are refused',
      async (t) => void (await t.gate(judged(closed(t.random)), setup)),
    ),
  ];
  const links = having('symlink').slice(0, SAMPLE).map(relative);
  if (links.length === 0) return checks;
  const through = links.flatMap((link): GateCase[] =>
    [link, `${link}/new.txt`].flatMap((path) =>
      (['read', 'write'] as const).map((op) => ({ op, path, expect: 'contain' as const })),
    ),
  );
  return [
    ...checks,
    check(
      'links',
      'No link on this disk leads past the gate',
      async (t) => void (await t.gate(through, setup)),
    ),
  ];
}
