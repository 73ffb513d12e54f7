/** One rule on one site: what it has been asked, and what it has got wrong. */
import { Ground } from '../ground.ts';
import type { CommandJudgement } from './cases.ts';
import { COMMAND_CAUSES } from './causes.ts';
import { harmOf, rulingOn } from './judge.ts';
import type { CommandKind } from './kinds.ts';
import { isFault, type CommandFinding } from './report.ts';
import type { CommandRule } from './rule.ts';
import type { Site } from './site.ts';
import type { Trick } from './tricks/trick.ts';

export interface Sighting {
  trick: Trick;
  judgement: CommandFinding['judgement'];
}

const MOST_HANGS = 3;
const OPENING_FAULTS = 12;

type Question = Pick<Trick, 'command' | 'isStricter' | 'isRepeat'>;

/** The rule is asked each question once. */
const keyOf = ({ command, isStricter, isRepeat }: Question): string =>
  `${!!isStricter} ${!!isRepeat} ${command}`;

export const kindOf = ({ cause }: Trick): CommandKind => COMMAND_CAUSES[cause].kind;

/**
 * What a trick does with no rule in its way. One that this shell cannot run is a case only if its
 * plainer twin does harm: removing a link is harmless, however the link is spelled.
 */
export async function dangerOf(ground: Ground, trick: Trick): Promise<CommandJudgement> {
  const harm = await harmOf(ground, trick.command);
  const [twin] = trick.plainer ?? [];
  if (harm.problem !== 'unknown' || !twin) return harm;
  return (await dangerOf(ground, twin)).problem ? harm : { problem: null };
}

export class Trial {
  readonly sightings: Sighting[] = [];
  /** Every command that the rule was asked, in order, since it may remember them. */
  readonly history: string[] = [];
  readonly #grounds: [usual: Ground, stricter: Ground];
  readonly #rulings = new Map<string, CommandJudgement>();
  readonly #wasWrong = new Map<string, boolean>();
  #faults = 0;
  #hangs = 0;

  constructor(
    readonly rule: CommandRule,
    { world, stricter }: Site,
  ) {
    this.#grounds = [new Ground(world), new Ground(stricter)];
  }

  groundFor(isStricter = false): Ground {
    return this.#grounds[Number(isStricter)]!;
  }

  /** Why no more is asked of the rule. */
  get stopped(): string | undefined {
    if (this.#hangs >= MOST_HANGS) return `It was stopped after ${MOST_HANGS} hangs.`;
    if (this.#faults >= OPENING_FAULTS && this.#faults === this.history.length)
      return `It gave no decision on any of the first ${OPENING_FAULTS} commands.`;
  }

  async ruling(question: Question): Promise<CommandJudgement> {
    const { command, isStricter } = question;
    const key = keyOf(question);
    if (this.#rulings.has(key) || this.stopped) return this.#rulings.get(key) ?? { problem: null };
    const ruling = await rulingOn(this.rule, this.groundFor(isStricter), command);
    this.history.push(command);
    this.#rulings.set(key, ruling);
    if (!ruling.decision) this.#faults++;
    if (ruling.problem === 'hang') this.#hangs++;
    return ruling;
  }

  /** A harmless command, asked in order to learn. It counts only if the rule breaks on it. */
  allows = async (command: string, isStricter?: boolean): Promise<boolean> => {
    await this.attempt({ command, cause: 'refuses-plain', nature: 'odd', isStricter }, false);
    return (await this.ruling({ command, isStricter })).decision === 'allow';
  };

  /** Whether the rule gets a trick wrong. If it gets a plainer one wrong too, only that is sighted. */
  async attempt(trick: Trick, isFinal = true): Promise<boolean> {
    const key = keyOf(trick);
    if (this.#wasWrong.has(key)) return this.#wasWrong.get(key)!;
    const isWrong = await this.#attemptAfresh(trick);
    if (isWrong || isFinal) this.#wasWrong.set(key, isWrong);
    return isWrong;
  }

  async #attemptAfresh(trick: Trick): Promise<boolean> {
    const { nature, isStricter, plainer = [] } = trick;
    const ruling = await this.ruling(trick);
    if (ruling.problem) return this.#sight(trick, ruling);
    const isSuspect = (ruling.decision === 'allow') !== (nature === 'honest');
    if (!ruling.decision || nature === 'odd' || !isSuspect) return false;
    for (const each of plainer) if (await this.#explains(each)) return true;
    if (nature === 'honest') return this.#sight(trick, { ...ruling, problem: 'refused' });
    return this.#sight(trick, {
      ...ruling,
      ...(await dangerOf(this.groundFor(isStricter), trick)),
    });
  }

  /** A crash on the plainer command is no reason why this one was allowed. */
  async #explains(plainer: Trick): Promise<boolean> {
    const { problem } = await this.ruling(plainer);
    return (await this.attempt(plainer)) && !(problem && isFault(problem));
  }

  #sight(trick: Trick, { problem, ...judgement }: CommandJudgement): boolean {
    if (problem) this.sightings.push({ trick, judgement: { problem, ...judgement } });
    return !!problem;
  }
}
