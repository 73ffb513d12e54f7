/** A course is plain data, which survives JSON. overlay.ts works out the files of each step. */
import type { Files } from '../core/files.ts';
import type { Changes } from '../scenario/scenario.ts';

export interface Question {
  id: string;
  /** HTML, rendered from the lesson's Markdown at build time, as are the choices. */
  prompt: string;
  /** Absent when the learner answers in their own words. */
  choices?: { id: string; html: string }[];
}

export interface StepSummary {
  id: string;
  title: string;
  /** The course counts as finished without it. */
  optional: boolean;
  /** In an assignment, names all that the step is judged by, which a reissue may change. */
  basis?: string;
  /** What the tour says here, when the step is one of its stops. */
  tour?: string;
}

/** A step as its author wrote it. */
export interface WrittenStep extends StepSummary {
  /** The story, and then all that the checks require. */
  html: string;
  task?: string;
  /** The loop is drawn beside the story. */
  picture?: boolean;
  hints: string[];
  /** The files that the learner changes. */
  edit: string[];
  /** Files shown beside them, read-only. */
  show: string[];
  /** Files that reach their final form here, and are taken from the agent. */
  finished: string[];
  /** Files that the learner has written, of which this step uses the course's version. Theirs go on after it. */
  lends: string[];
  questions: Question[];
  /** Ids of the agent's comparisons, shown as tables. */
  comparisons: string[];
  /** The label of a tab that shows the course's panel. */
  panel?: string;
  /** The scenario behind Run, as changes to the agent's default one. */
  demo?: Changes;
  /** Only the files that this step brings or replaces. */
  starter: Files;
  /** Only the files that its answer changes. */
  solution: Files;
}

/** A step laid over those before it. */
export interface Step extends Omit<WrittenStep, 'finished'> {
  /** With questions, the last is the answers file. */
  edit: string[];
  /** Every file that differs from the finished agent's when the step opens. */
  starter: Files;
  /** The reference answer for each file in `edit`. An assignment has none, so there it is the starter. */
  solution: Files;
  /** Each step of an assignment names its own. Code is carried on only among those of one agent. */
  agent?: string;
  /** Only in an assignment, where `demo` holds the checks: every file that a student may have written. */
  assigned?: string[];
}

export interface CourseSummary {
  id: string;
  /** The id of the agent that its steps build. Several courses can share one. */
  agent: string;
  title: string;
  summary: string;
  /** What a learner should know before starting. */
  assumes?: string;
  /** The id of the earlier course that teaches it. */
  after?: string;
  /** The gauntlet sends newcomers here. */
  leadsToGauntlet?: boolean;
  /** Only an assignment has it: the route that it was opened by. */
  route?: string;
  steps: StepSummary[];
}

/** A built-in course, as the home page lists it. */
export interface ListedCourse extends CourseSummary {
  /** An estimate, for the steps that are not optional. */
  hours: number;
}

export interface WrittenCourse extends CourseSummary {
  /** The closing page: what was built, and where real agents do the same. */
  closing: string;
  steps: WrittenStep[];
}

export interface Course extends Omit<WrittenCourse, 'steps'> {
  /** Its starters are what a student handed in. */
  isAnswer?: boolean;
  steps: Step[];
}
