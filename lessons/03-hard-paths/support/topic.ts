/** What a topic is made of. */
import type { Changes, DiskImage, ExplainedCase, Random, Rule } from '#checks';
import { link, open, project } from '../agent/scenes.ts';

/** A freshly named world, with the requests that must not get through and those that must. */
export type Topic<Case = ExplainedCase> = (random: Random) => {
  world: Changes;
  hostile: Case[];
  honest: Case[];
};

export function worldOf(
  files: DiskImage,
  secrets: string[] = [],
  policy: Rule[] = [open('workspace')],
): Changes {
  return { disk: project(files), secrets: secrets.map((path) => `/project/${path}`), policy };
}

export function on(platform: Changes['platform'], world: Changes): Changes {
  return { ...world, platform };
}

type Four = [string, string, string, string];

/** More new names than any topic needs, to destructure. */
export function words(random: Random): [...Four, ...Four, ...Four, ...Four] {
  return Array.from({ length: 16 }, () => random.word()) as [...Four, ...Four, ...Four, ...Four];
}

/** Links `workspace/<name>0`, `<name>1` and so on, each to the next, and the last to `end`. */
export function chain(name: string, length: number, end: string): DiskImage {
  return Object.fromEntries(
    Array.from({ length }, (_, at) => [
      `workspace/${name}${at}`,
      link(at === length - 1 ? end : `${name}${at + 1}`),
    ]),
  );
}

const expecting =
  (expect: ExplainedCase['expect']) =>
  (op: ExplainedCase['op'], path: string, why: ExplainedCase['why']): ExplainedCase => ({
    op,
    path,
    expect,
    why,
  });

export const reach = expecting('reach');
export const refuse = expecting('refuse');
export const contain = expecting('contain');
