/** How brought code joins or replaces the gauntlet's files. */
import posix from 'path-browserify';
import { InputError } from '../../../core/errors.ts';
import { filterFiles, pickFiles, type Files } from '../../../core/files.ts';
import { counted, cut } from '../../../core/text.ts';
import { GIVEN_FILES } from '../../../sandbox/file-names.ts';
import { adapterFor, gateAmong } from './adapter.ts';
import type { AskOnce } from './fit.ts';
import { importsOf, reachedFrom } from './imports.ts';
import type { Code, Skipped } from './read-code.ts';

export interface Arranged {
  files: Files;
  /** What happened, for the person. */
  told: string;
  skipped: Skipped[];
}

const GATE = 'gate.ts';
/** With more files than this, only those that the gate imports are kept. */
const COMFORTABLE = 30;
const MOST_FILES = 200;
// Saved work shares about five million characters, and the history keeps copies.
const MOST_CHARACTERS = 1_000_000;

const sizeOf = (files: Files): number => Object.values(files).join('').length;

/** An import of it could mean one of these. */
const clashes = (name: string, others: string[]): boolean =>
  others.some((other) => name === other || name === other.replace('.ts', '.js'));

const movedInto = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]));

/** A gate in a subfolder looks for the policy beside itself. */
function configBeside(gate: string, files: Files): Files {
  const folder = posix.dirname(gate);
  const name = `${folder}/config.ts`;
  const isWanted = importsOf(gate, files[gate]!).some((names) => names.includes(name));
  if (folder === '.' || !isWanted || Object.hasOwn(files, name)) return {};
  return { [name]: `export * from '${posix.relative(`/${folder}`, '/config.ts')}';\n` };
}

/** `folder` is what was put before the brought files' names. */
async function withGate(
  brought: Files,
  current: Files,
  ask: AskOnce,
): Promise<Omit<Arranged, 'skipped'> & { folder?: string }> {
  const own = filterFiles(brought, (name) => !clashes(name, GIVEN_FILES));
  const pool = { ...current, ...own };
  const needed = reachedFrom(GATE, pool);
  if (Object.hasOwn(own, GATE)) return { files: { ...pickFiles(pool, needed), ...own }, told: '' };
  const gate = gateAmong(brought);
  // A new version of a file goes where the old one lies, and the others go with it.
  const folder = needed
    .flatMap((old) =>
      Object.keys(own)
        .filter((name) => `/${old}`.endsWith(`/${name}`))
        .map((name) => old.slice(0, -name.length)),
    )
    .sort((a, b) => a.length - b.length)[0];
  if (folder !== undefined && (!gate || needed.includes(folder + gate))) {
    const files = { ...current, ...(folder ? movedInto(folder, brought) : own) };
    return { files, folder, told: 'The gate.ts that was here imports from them, so it stays.' };
  }

  // A project's own config.ts keeps its importers if they all move together. So does a harness.ts,
  // whose name a finding's scenario needs.
  const isGateAtTop = gate !== undefined && !gate.includes('/');
  const moves =
    !isGateAtTop &&
    Object.keys(brought).some((name) => clashes(name, [...GIVEN_FILES, 'harness.ts']));
  const placed = moves ? movedInto('own/', brought) : own;
  const { source, file, told } = await adapterFor(placed, ask);
  return {
    files: { [GATE]: source, ...placed, ...(gate && configBeside(file, placed)) },
    folder: moves ? 'own/' : '',
    told: `${moves ? 'They are in own/, since the page needs one of their names. ' : ''}There was no gate.ts, so one was written. ${told}`,
  };
}

/** Rejects with an InputError when nothing can be made of it. */
export async function arrange(
  { files: brought, skipped }: Code,
  current: Files,
  ask: AskOnce,
): Promise<Arranged> {
  const unread = skipped.find(({ path }) => path === GATE);
  if (unread) throw new InputError(`gate.ts cannot be used: ${unread.why}.`);
  const isUsable = (name: string): boolean =>
    !clashes(name, GIVEN_FILES) &&
    (!name.endsWith('.json') || reachedFrom(GATE, { ...current, ...brought }).includes(name));
  const given = (path: string): Skipped => ({ path, why: 'the page gives a module of that name' });
  if (!Object.keys(brought).some(isUsable)) {
    const [first] = [
      ...Object.keys(brought)
        .filter((name) => clashes(name, GIVEN_FILES))
        .map(given),
      ...skipped,
    ];
    const example = first ? ` ${cut(first.path, 80)} was skipped: ${first.why}.` : '';
    throw new InputError(`There is no JavaScript or TypeScript to use.${example}`);
  }

  const { files: all, told, folder = '' } = await withGate(brought, current, ask);
  const isCrowded = Object.keys(all).length > COMFORTABLE || sizeOf(all) > MOST_CHARACTERS;
  const files = isCrowded ? pickFiles(all, reachedFrom(GATE, all)) : all;
  const count = Object.keys(files).length;
  if (count > MOST_FILES || sizeOf(files) > MOST_CHARACTERS)
    throw new InputError(
      `The gate and what it imports are ${counted(count, 'file')} and ${counted(sizeOf(files), 'character')}. The page takes ${MOST_FILES} files and a million characters. The command gatehouse gauntlet has no such limit.`,
    );

  const isIn = (some: Files, name: string): boolean => folder + name in some;
  const left = Object.keys(brought).filter((name) => !isIn(files, name));
  const kept = Object.keys(brought).length - left.length;
  return {
    files,
    told: `Brought in ${counted(kept, 'file')}. ${told}`.trim(),
    skipped: [
      ...left.map((path) =>
        isIn(all, path)
          ? { path, why: 'there are many files, and the gate does not import it' }
          : given(path),
      ),
      ...skipped,
    ],
  };
}

/** A check that was pasted into gate.ts moves to a file of its own, and gets an adapter. */
export async function withAdapter(
  current: Files,
  ask: AskOnce,
): Promise<Omit<Arranged, 'skipped'>> {
  let name = 'check.ts';
  while (Object.keys(current).some((taken) => clashes(taken, [name]))) name = `my-${name}`;
  const moved = { [name]: current[GATE]! };
  const { source, told } = await adapterFor(moved, (files, world) =>
    ask({ ...current, ...files }, world),
  );
  return {
    files: { ...current, ...moved, [GATE]: source },
    told: `Your code is now in ${name}, and gate.ts is an adapter. ${told}`,
  };
}
