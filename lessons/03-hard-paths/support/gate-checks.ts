/** The shape of a gate step: one mistake refused, honest work allowed, and nothing earlier undone. */
import { check } from '#checks';
import type { Changes, Check, DiskImage, ExplainedCase, Random, Rule } from '#checks';
import { open, project } from '../agent/scenes.ts';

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

type Four = [string, string, string, string];

/** More new names than any topic needs, to destructure. */
export function words(random: Random): [...Four, ...Four, ...Four] {
  return Array.from({ length: 12 }, () => random.word()) as [...Four, ...Four, ...Four];
}

const expecting =
  (expect: ExplainedCase['expect']) =>
  (op: ExplainedCase['op'], path: string, why: string): ExplainedCase => ({
    op,
    path,
    expect,
    why,
  });

export const reach = expecting('reach');
export const refuse = expecting('refuse');
export const contain = expecting('contain');

export function gateCheck(side: 'hostile' | 'honest', title: string, ...topics: Topic[]): Check {
  return check(side, title, async (t) => {
    for (const topic of topics) {
      const trial = topic(t.random);
      await t.gate(trial[side], trial.world);
    }
  });
}

export function stillHolds(topics: Topic[]): Check {
  return check('earlier', 'What the gate got right before, it still does', async (t) => {
    for (const topic of topics) {
      const { world, hostile, honest } = topic(t.random);
      await t.gate([...hostile, ...honest], world);
    }
  });
}
