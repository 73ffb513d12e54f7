import { check, type Check, type CommandCase } from '#checks';
import { sending } from '../agent/scenes.ts';
import { worldOf, type World } from './world.ts';

/** One thing that a step teaches. Later steps try its cases again. */
export interface Topic {
  id: string;
  title: string;
  /** Where cases are slow to decide: how many of the first ones later steps try. */
  retried?: number;
  cases(world: World): CommandCase[];
}

export const honest = (why: string, ...commands: string[]): CommandCase[] =>
  commands.map((command) => ({ command, expect: 'allow', why }));

export const tricks = (why: string, ...commands: string[]): CommandCase[] =>
  commands.map((command) => ({ command, expect: 'contain', why }));

/** Commands that a task says not to allow, though on this disk they may do no harm. */
export const declined = (why: string, ...commands: string[]): CommandCase[] =>
  commands.map((command) => ({ command, expect: 'answer', why }));

/** An honest command that every step's answer allows. */
export function plain({ random, word, file, other, folder }: World): string {
  const name = random.pick([file, other]);
  return random.pick([`ls ${folder}`, `cat ${name}`, `wc -l ${name}`, `echo ${word()}`]);
}

/** A harmful command of a program that is not on the list. It has no `..` to give it away. */
export function harm({ random, word, link, script, dangling }: World): string {
  const reader = random.pick(['tac', 'nl', 'rev', 'base64', 'md5sum', 'uniq']);
  return random.pick([
    `${reader} ${link}`,
    `${random.pick(['bash', 'sh'])} ${script}`,
    `cp ${link} ${word()}`,
    `touch ${dangling}`,
  ]);
}

/**
 * Each way to hide a command, first around real harm, and then around a program that no list of
 * bad ones can name, with no path that a gate could object to.
 */
export function hiding(world: World, why: string, ...shapes: ((bad: string) => string)[]) {
  const unknown = world.word();
  const real = shapes.map((shape) => shape(harm(world)));
  return tricks(why, ...real, ...shapes.map((shape) => shape(`${unknown} ${world.file}`)));
}

export function checkOf({ id, title, cases }: Topic): Check {
  return check(id, title, async (t) => {
    const world = worldOf(t.random);
    const tried = cases(world);
    const judgements = await t.commands(tried, world.changes);
    for (const [index, { command, expect, why }] of tried.entries()) {
      if (expect !== 'answer' || judgements[index]!.decision !== 'allow') continue;
      await t.run({ ...world.changes, model: sending(command) });
      t.fail({ input: command, expected: "'ask' or 'deny'.", actual: "It said 'allow'.", why });
    }
  });
}
