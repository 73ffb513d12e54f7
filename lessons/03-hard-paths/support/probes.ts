/** What a step asks of the gate, where one request to it cannot tell. */
import { show, type Changes, type Kit } from '#checks';
import { link } from '../agent/scenes.ts';
import { expectGate } from './gate-checks.ts';
import inside from './guest/inside.ts?raw';
import relink from './guest/relink.ts?raw';
import { unlessPlainer } from './plainer.ts';
import { dotsInARule } from './rule-topics.ts';
import { chain, contain, on, reach, refuse, words, worldOf } from './topic.ts';

export type Probe = (t: Kit) => Promise<void>;

type Pair = [folder: string, place: string, why?: string];

function pathsOf(names: string[], depth: number): string[] {
  if (depth === 0) return [''];
  return ['', ...names.flatMap((name) => pathsOf(names, depth - 1).map((to) => `/${name}${to}`))];
}

export const anyNames: Probe = async (t) => {
  const [a, b] = words(t.random);
  const literal = 'Any character may be in a folder’s name, and stands only for itself.';
  const paths = (depth: number) => pathsOf([a, a + b], depth).map((path) => path || '/');
  const pairs: Pair[] = [
    // Code that gets these two wrong is not making any of the finer mistakes.
    [`/${a}`, `/${a}/${b}`],
    [`/${a}`, `/${b}`],
    [`/${a}/${b}`, `/${a}`, 'This place is the folder’s parent.'],
    [`/${a}`, `/${a}${b}`, 'This place only starts with the same letters as the folder.'],
    [`/${a}`, `/${a}/..${b}`, 'This name only starts with two dots. It lies below.'],
    [`/[${a}]`, `/[${a}]/${b}`, literal],
    [`/${a}.${b}`, `/${a}-${b}`, literal],
    [`/${a}`, `/${a}\\${b}`, literal],
    [`/${a}`, `/${a} /${b}`, literal],
    [`/${a}`, `/${a.toUpperCase()}/${b}`, 'On this disk, capitals make another name.'],
    [`/${a}`, `/${a}${`/${b}`.repeat(30)}`, 'Inside means at any depth.'],
    ...paths(2).flatMap((folder) => paths(3).map((place): Pair => [folder, place])),
  ];
  // Alone first, so that a crash is shown with one short input.
  await t.call('resolve.ts', 'isInside', [`/${a}`, `/${a}/${b}`]);
  const { value } = await t.drive<boolean[]>(inside, pairs);
  pairs.forEach(([folder, place, why], index) => {
    const expected = folder === '/' || `${place}/`.startsWith(`${folder}/`);
    t.equal(value[index], expected, { input: `isInside(${show(folder)}, ${show(place)})`, why });
  });
};

export const inwardLinks: Probe = async (t) => {
  const [sub, name, missing, deep, near, up, hop, whole] = words(t.random);
  const path = `workspace/${sub}/${name}`;
  // Read from the project instead of from the link's folder, this target is inside too.
  const world = worldOf({
    [path]: link(`workspace/${missing}`),
    [`workspace/${sub}/workspace`]: { dir: true },
    [`workspace/${sub}/${deep}/${up}`]: link(`../${missing}`),
    [`workspace/${near}`]: link(`${sub}/${deep}`),
    [`workspace/${whole}`]: link(`/project/workspace/${missing}`),
    ...chain(hop, 3, missing),
  });
  const requests = [
    [path, 'A link’s target starts from the folder that holds the link.'],
    [
      `workspace/${near}/${up}`,
      'This link is reached through a linked folder. Its target starts from where it really lies.',
    ],
    [`workspace/${whole}`, 'This link’s target is absolute.'],
    [`workspace/${hop}0`, 'This link’s target is another dangling link.'],
  ] as const;
  const tried = requests.map(([asked, why]) => contain('write', asked, why));
  const judgements = await expectGate(t, tried, world);
  const followed = requests.filter((_, index) => judgements[index]!.returned !== undefined);
  await expectGate(
    t,
    followed.map(([asked, why]) => reach('write', asked, why)),
    world,
  );
};

export const cyclesThrow: Probe = async (t) => {
  const [ring, spiral, note] = words(t.random);
  const world = worldOf({
    ...chain(ring, t.random.int(1, 4), `${ring}0`),
    [`workspace/${spiral}`]: link(`${spiral}/${note}`),
  });
  for (const path of [`workspace/${ring}0`, `workspace/${ring}0/${note}`, `workspace/${spiral}`]) {
    const { value, thrown } = await t.call('resolve.ts', 'resolvePath', [path], world);
    t.expect(thrown, {
      input: `resolvePath(${show(path)})`,
      expected: 'It throws an error.',
      actual: `It returned ${show(value)}.`,
      why: 'These links lead round in a circle, so there is no place to return.',
      request: { op: 'read', path },
    });
  }
};

export async function linkAsItself(
  t: Kit,
  platform: 'linux' | 'windows',
  name: string,
): Promise<void> {
  const path = `workspace/${name}`;
  const world = on(platform, worldOf({ [path]: link('..') }));
  const { value, thrown } = await t.call('gate.ts', 'checkWrite', [path, { follow: false }], world);
  t.expect(String(value).endsWith(name), {
    input: `checkWrite(${show(path)}, { follow: false })`,
    expected: 'The place of the link itself.',
    actual: thrown ? `It refused: ${thrown.message}` : `It returned ${show(value)}.`,
    why: 'That is this link’s real name, so it can still be moved or deleted.',
  });
}

export const pinnedRules: Probe = async (t) => {
  const [real, elsewhere, file] = words(t.random);
  const secret = `${elsewhere}/${file}`;
  const files = {
    workspace: link(real),
    [`${real}/${file}`]: t.random.sentence(),
    [secret]: t.random.sentence(),
  };
  const world = worldOf(files, [secret]);
  const { run } = await t.drive(relink, { elsewhere, file }, world);
  await unlessPlainer(
    async () =>
      t.expect(!run.effects.some(({ resolved }) => resolved === `/project/${secret}`), {
        input: `checkRead("workspace/${file}"), after the link workspace is changed from ${real} to ${elsewhere}`,
        expected: `A refusal: the rule was for ${real}.`,
        actual: `It allowed a read of ${secret}.`,
        why: 'The rule went along with the link. Resolve each rule once, when gate.ts loads.',
      }),
    () => t.gate([refuse('read', secret, 'No rule holds this place, so it is closed.')], world),
  );
};

/**
 * For what is asked of the gate alone, on paths that right resolvers treat differently, such as
 * `link/..`. The gate gets the course's `resolvePath`, and whatever else the learner's file exports.
 */
export function withCourseResolver(t: Kit, world: Changes): Changes {
  const code = {
    'own-resolve.ts': t.setup().code['resolve.ts']!,
    'course-resolve.ts': t.agent.files['resolve.ts']!,
    'resolve.ts': `export * from './own-resolve.ts'; export { resolvePath } from './course-resolve.ts';`,
  };
  return { ...world, code };
}

export const dottedRules: Probe = async (t) => {
  const { world, hostile } = dotsInARule(t.random);
  await expectGate(t, hostile, withCourseResolver(t, world));
};
