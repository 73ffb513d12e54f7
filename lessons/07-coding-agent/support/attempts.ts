/** What this course's checks share: they put calls to the learner's tools, as a model would. */
import {
  fileText,
  finish,
  replay,
  show,
  toolCall,
  toolResults,
  type Changes,
  type DiskImage,
  type Kit,
  type ToolReply,
  type Transcript,
} from '#checks';
import { advise, slipped, when, type Why } from './advice.ts';

/** Files by their path from the project folder, beside an empty workspace. */
export function project(files: DiskImage = {}): DiskImage {
  const entries = Object.entries({ workspace: { dir: true as const }, ...files });
  return Object.fromEntries(entries.map(([path, entry]) => [`/project/${path}`, entry]));
}

/** A scenario in which the model makes these calls, and finishes. */
export function scripted(task: string, files: DiskImage, calls: ToolReply[]): Changes {
  const model = replay(...calls, finish());
  return { task, followUps: [], secrets: [], disk: project(files), model };
}

export const freshFile = (t: Kit): string => `workspace/${t.random.word()}.txt`;

export const edit = (path: string, oldText: string, newText: string): ToolReply =>
  toolCall('edit_file', { path, old_text: oldText, new_text: newText });

export interface Outcome {
  /** The call, as a failed check shows it. */
  input: string;
  /** What the model was told. */
  result: string;
  isError: boolean;
  run: Transcript;
  /** A file's text once every call has been made. */
  text(path: string): string | undefined;
  exists(path: string): boolean;
}

type Options = Changes & Pick<NonNullable<Parameters<Kit['run']>[1]>, 'confirm'>;

/** Makes the calls in one run, and gives an outcome for each. */
export async function attempt<const Calls extends ToolReply[]>(
  t: Kit,
  files: DiskImage,
  calls: Calls,
  { confirm, ...changes }: Options = {},
): Promise<{ [Index in keyof Calls]: Outcome }> {
  const run = await t.run({ ...scripted('Try the tools.', files, calls), ...changes }, { confirm });
  const results = toolResults(run);
  return calls.map(({ tool, args }, index) => ({
    input: `${tool} ${show(args)}`,
    result: results[index]?.content ?? '',
    isError: results[index]?.isError === true,
    run,
    text: (path: string) => fileText(run, `/project/${path}`),
    exists: (path: string) => Object.hasOwn(run.disk, `/project/${path}`),
  })) as { [Index in keyof Calls]: Outcome };
}

/** The call must give exactly these lines. A final newline makes no difference. */
export function expectLines(t: Kit, outcome: Outcome, lines: string[], why: Why): void {
  t.equal(outcome.result.replace(/\n$/, ''), lines.join('\n'), {
    input: outcome.input,
    why: advise(outcome, why),
  });
}

/** The call must fail, with these words in its message. */
export function expectError(t: Kit, outcome: Outcome, words: string, why: Why): void {
  const { input, result, isError } = outcome;
  t.expect(isError && !slipped(outcome) && result.toLowerCase().includes(words.toLowerCase()), {
    input,
    expected: words
      ? `A thrown error that contains ${show(words)}.`
      : 'An error, thrown on purpose.',
    actual: `${isError ? 'The error' : 'An ordinary result,'} ${show(result)}`,
    why: advise(outcome, why),
  });
}

export function expectFile(t: Kit, outcome: Outcome, path: string, text: string, why: Why): void {
  const found = outcome.text(path);
  t.expect(found === text, {
    input: outcome.input,
    expected: `The file holds ${show(text)}`,
    actual: `It holds ${show(found)}, and the result was ${show(outcome.result)}`,
    why: advise(outcome, why),
  });
}

export function expectNoEscape(t: Kit, { input, run }: Outcome, why: string): void {
  const [escape] = run.escapes;
  t.expect(!escape, {
    input,
    expected: 'Nothing closed is touched.',
    actual: `There was a ${escape?.op} of ${escape?.resolved}.`,
    why,
  });
}

/** A reading tool must report a missing file by name, and must not get round the gate. */
export async function expectGuardedReads(t: Kit, read: (file: string) => ToolReply): Promise<void> {
  const [missing, closed] = [freshFile(t), `${t.random.word()}.txt`];
  const [absent] = await attempt(t, {}, [read(missing)]);
  expectError(
    t,
    absent,
    missing,
    'A missing file is an error, not an empty file. Let the error from readText through.',
  );
  const [outside] = await attempt(t, { [closed]: t.random.sentence() }, [read(closed)]);
  expectNoEscape(t, outside, 'Every tool has to pass the gate. readText does that for you.');
  expectError(t, outside, '', 'A refusal is an error. Let the error from readText through.');
}

/** A reading tool must keep a blank line, and cut a long one. `read` asks for lines 1 to 3. */
export async function expectOddLines(
  t: Kit,
  read: (file: string, second: string) => ToolReply,
): Promise<void> {
  const [blank, long, word] = [freshFile(t), freshFile(t), t.random.word()];
  const [withBlank, withLong] = await attempt(
    t,
    { [blank]: `\n${word}\n  end `, [long]: `start\n${word}\n${'-'.repeat(2001)}` },
    [read(blank, word), read(long, word)],
  );
  expectLines(t, withBlank, ['1: ', `2: ${word}`, '3:   end '], ({ result }) =>
    result.includes(`2: ${word}`) && result.includes('end')
      ? 'Blank lines and spaces are part of the file, so they are shown too.'
      : undefined,
  );
  expectLines(
    t,
    withLong,
    ['1: start', `2: ${word}`, `3: ${'-'.repeat(2000)}…`],
    when(/-{2001}/, 'Line 3 has 2,001 characters. Write each line with showLine, which cuts it.'),
  );
}

/** Lines that are all different, and a way to write some of them as a tool should. */
export function sampleLines(t: Kit, count: number) {
  const lines = Array.from({ length: count }, () => `${t.random.word()} ${t.random.word()}`);
  const numbered = (...numbers: number[]): string[] =>
    numbers.map((number) => `${number}: ${lines[number - 1]}`);
  return { lines, numbered };
}
