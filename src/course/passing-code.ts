/** What goes into a course's download, and what of the learner's work does not. */
import type { Files } from '../core/files.ts';
import type { Step } from './course.ts';
import { handedOnBy, type LearnerCode } from './learner-code.ts';
import { mergeOffer } from './merge-offer.ts';
import { offersTo } from './offers.ts';

export interface OwnFile {
  name: string;
  text: string;
  /** The last step that it passed. */
  from: Step;
  /** The next step that changes it, which has not been passed. */
  unfinished?: Step;
}

/** Work that the learner did, and the download lacks. */
export interface LeftBehind {
  name: string;
  /** Where to go, to bring it along. */
  step: Step;
  /** Edits that have not passed, or a mend to an earlier step that was not brought in. */
  why: 'edited' | 'mended';
}

export interface PassingCode {
  own: OwnFile[];
  files: Files;
  leftBehind: LeftBehind[];
}

function leftBehindOf(code: LearnerCode, name: string, own?: OwnFile): LeftBehind[] {
  const writers = code.writersOf(name);
  const hasEdits = (step: Step): boolean => {
    const text = code.workOn(step)?.files[name];
    return text !== undefined && text !== (code.passing(step, name) ?? code.start(step)[name]);
  };
  const left = writers.filter(hasEdits).map((step): LeftBehind => ({ name, step, why: 'edited' }));
  const lacksMend =
    own &&
    offersTo(code, own.from).some(
      (offer) => offer.file === name && mergeOffer(own.text, offer) !== own.text,
    );
  return lacksMend ? [...left, { name, step: own.from, why: 'mended' }] : left;
}

/** The learner's latest passing version of each file. */
export function passingCode(code: LearnerCode): PassingCode {
  const names = [...new Set(code.course.steps.flatMap(handedOnBy))];
  const own = names.flatMap((name): OwnFile[] => {
    const writers = code.writersOf(name);
    const last = writers.findLastIndex((step) => code.passing(step, name) !== undefined);
    const from = writers[last];
    return from
      ? [{ name, text: code.passing(from, name)!, from, unfinished: writers[last + 1] }]
      : [];
  });
  return {
    own,
    files: Object.fromEntries(own.map(({ name, text }) => [name, text])),
    leftBehind: names.flatMap((name) =>
      leftBehindOf(
        code,
        name,
        own.find((each) => each.name === name),
      ),
    ),
  };
}
