/** The class as a whole: a row for each submission, what fails most, and the CSV. */
import { toCsv } from '../core/tables.ts';
import type { Mark } from './mark.ts';
import type { Paper } from './paper.ts';
import type { Subject } from './subject.ts';
import type { Submission } from './submission.ts';

export interface Row {
  submission: Submission;
  paper: Paper;
  /** Absent until it has been marked. */
  marks?: Mark[];
  /** Another row has the same name. */
  hasNamesake: boolean;
}

export interface CommonFailure {
  key: string;
  /** The step's index. */
  step: number;
  title: string;
  rows: Row[];
}

const collator = new Intl.Collator(undefined, { numeric: true });

export const passedIn = ({ marks = [] }: Row): number =>
  marks.filter(({ status }) => status === 'passed').length;

/** In order of name. */
export function rowsOf(papers: Omit<Row, 'hasNamesake'>[]): Row[] {
  const nameOf = ({ submission }: Pick<Row, 'submission'>): string =>
    submission.student.toLowerCase();
  const counts = new Map<string, number>();
  for (const name of papers.map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return papers
    .map((each) => ({ ...each, hasNamesake: counts.get(nameOf(each))! > 1 }))
    .sort(
      ({ submission: a }, { submission: b }) =>
        collator.compare(a.student, b.student) || collator.compare(a.from, b.from),
    );
}

function noteOn({ status, results, attempt }: Mark, index: number): string[] {
  const step = `Step ${index + 1}`;
  if (attempt > 0) return [`${step} passes as it once was, and fails as it is now.`];
  const lacking = results.find(({ failure }) => failure?.error?.unavailable);
  return status === 'failed' && lacking
    ? [`${step} uses something that the sandbox lacks, so read it yourself.`]
    : [];
}

export function notesOn({ submission, paper, marks = [], hasNamesake }: Row): string[] {
  const { from, alsoFrom, isUnnamed, contents } = submission;
  return [
    ...(paper.changes
      ? [
          `Changed copy: ${paper.changes}. It may be one that you sent earlier, or they edited it. It is marked against yours.`,
        ]
      : []),
    ...paper.notes,
    ...(hasNamesake ? [`Another answer has the same name. This one is from ${from}.`] : []),
    ...(alsoFrom ? [`The same answer also came as ${alsoFrom.join(', ')}.`] : []),
    ...(isUnnamed && !('problem' in contents) ? ['It gives no name.'] : []),
    ...marks.flatMap(noteOn),
  ];
}

/** The commonest first. */
export function commonFailures(rows: Row[]): CommonFailure[] {
  const found = new Map<string, CommonFailure>();
  for (const row of rows) {
    for (const [step, { results }] of (row.marks ?? []).entries()) {
      // Such code fails whichever check comes first, which says nothing about that check.
      const failed = results.some(({ failure }) => failure?.error?.doesNotCompile)
        ? [{ id: '', title: 'The code does not compile' }]
        : results.filter(({ failure }) => failure);
      for (const { id, title } of failed) {
        const key = `${step}/${id}`;
        if (!found.has(key)) found.set(key, { key, step, title, rows: [] });
        found.get(key)!.rows.push(row);
      }
    }
  }
  return [...found.values()].sort((a, b) => b.rows.length - a.rows.length || a.step - b.step);
}

export function marksCsv({ course: { steps } }: Subject, rows: Row[]): string {
  return toCsv([
    ['student', ...steps.map(({ title }) => title), 'passed', 'of', 'notes'],
    ...rows.map((row) => [
      row.submission.student,
      ...steps.map((_, index) => row.marks?.[index]!.status ?? ''),
      row.marks ? passedIn(row) : '',
      steps.length,
      [...(row.marks ? [] : ['Not marked yet.']), ...notesOn(row)].join(' '),
    ]),
  ]);
}
