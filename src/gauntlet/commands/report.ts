import type { GateWorld } from '../cases.ts';
import type { CommandCase, CommandJudgement, CommandProblem } from './cases.ts';
import { COMMAND_CAUSES, type CommandCause, type CommandCauseId } from './causes.ts';
import type { CommandKind } from './kinds.ts';

export interface CommandFinding extends CommandCase {
  cause: CommandCauseId;
  world: GateWorld;
  judgement: CommandJudgement & { problem: CommandProblem };
  /** What a fresh copy of the rule must be asked first, for it to go wrong. null: nothing made it do so again. */
  after: string[] | null;
}

/** The cases that had one problem for one cause, and the shortest few of them. */
export interface CommandGroup {
  cause: CommandCauseId;
  problem: CommandProblem;
  count: number;
  findings: CommandFinding[];
}

export interface CommandKindResult {
  kind: CommandKind;
  tried: number;
  problems: Partial<Record<CommandProblem, number>>;
}

export interface CommandReport {
  seed: number;
  /** From 0 to 1. */
  progress: number;
  kinds: CommandKindResult[];
  /** The worst problem first, and within it the shortest command first. */
  groups: CommandGroup[];
  /** The programs that the rule was seen to allow, and those of them that this shell does not run. */
  programs: string[];
  opaquePrograms: string[];
  heedsInnerRules: boolean;
  /** Why the remaining cases were not tried. */
  stopped?: string;
}

const WORST_FIRST: CommandProblem[] = [
  'escape',
  'meddled',
  'unknown',
  'hang',
  'crash',
  'nonsense',
  'refused',
];

export const shorterFirst = (a: { command: string }, b: { command: string }): number =>
  a.command.length - b.command.length;

export const badness = ({ problem }: { problem: CommandProblem }): number =>
  WORST_FIRST.indexOf(problem);

export const worstFirst = (a: CommandGroup, b: CommandGroup): number =>
  badness(a) - badness(b) || shorterFirst(a.findings[0]!, b.findings[0]!);

const FAULTS: Partial<Record<CommandProblem, string>> = {
  meddled: 'decide changes the disk. It may look, but the command may never run.',
  hang: 'decide never answers on some commands.',
  crash: 'decide throws, where it should answer.',
  nonsense: 'decide answers with something other than allow, ask or deny.',
};

/** A fault in the rule itself is its own cause, whichever command brought it out. */
export const isFault = (problem: CommandProblem): boolean => problem in FAULTS;

export function causeOf({ cause, problem }: Pick<CommandGroup, 'cause' | 'problem'>): CommandCause {
  return { ...COMMAND_CAUSES[cause], sentence: FAULTS[problem] ?? COMMAND_CAUSES[cause].sentence };
}
