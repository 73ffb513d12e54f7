import type { Files } from '../core/files.ts';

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
}

export interface Step extends StepSummary {
  html: string;
  hints: string[];
  /** The files that the learner changes. With questions, the last is the answers file. */
  edit: string[];
  /** Files shown beside them, read-only. */
  show: string[];
  questions: Question[];
  /** Ids of the agent's comparisons, shown as tables. */
  comparisons: string[];
  /** A folder under `src/ui/panels`, shown beside the lesson. */
  panel?: string;
  /** Every file that differs from the finished agent's when the step opens. */
  starter: Files;
  /** The reference answer for each file in `edit`. */
  solution: Files;
}

export interface CourseSummary {
  id: string;
  title: string;
  summary: string;
  steps: StepSummary[];
}

export interface Course extends CourseSummary {
  steps: Step[];
}
