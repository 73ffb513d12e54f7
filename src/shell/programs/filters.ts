/** Programs that turn text into text. We open their files, and the interpreter's own do the rest. */
import { outputOf, type Call, type Program } from '../call.ts';
import { SPARE_PIPE } from '../files.ts';
import { bareLinesOf, bytesOfLines, inputsOf } from './lines.ts';

/** The operands that can be read. As in GNU's programs, a bad one does not stop the rest. */
export function readable(call: Call, operands: string[], status = 1): string[] {
  return operands
    .filter(
      (path) => path === '-' || call.attempt(path, () => call.disk.read(call.at(path)), status),
    )
    .map((path) => (/^-./s.test(path) ? `./${path}` : path));
}

/** What the interpreter's program makes of these files, or of standard input when none was named. */
export async function filtered(
  call: Call,
  words: string[],
  operands: string[],
  status = 1,
): Promise<Uint8Array> {
  if (operands.length === 0 || operands.includes('-')) call.takeStdin();
  const files = readable(call, operands, status);
  if (files.length === 0 && operands.length > 0) return new Uint8Array();
  const result = await call.original([...words, ...files]);
  call.status ||= result.exitCode;
  return outputOf(result);
}

const isThere = (call: Call, path: string): boolean =>
  path === '-' || call.attempt(path, () => call.disk.stat(call.at(path), true), 2);

const filter =
  (spec: string, mostFiles = Infinity): Program =>
  async (call) => {
    const options = call.options(spec);
    if (options.operands.length > mostFiles) throw call.lacks(`with ${options.operands.at(-1)}`);
    call.print(await filtered(call, options.wordsExcept(), options.operands));
  };

/** It opens no file, so its words go through as they are. */
const plain =
  (unsupported?: RegExp, mostWords = Infinity): Program =>
  async (call) => {
    if (unsupported?.test(call.args[0] ?? '') || call.args.length > mostWords)
      throw call.lacks(call.args.join(' '));
    const result = await call.original(call.args);
    call.print(outputOf(result));
    call.status = result.exitCode;
  };

async function sort(call: Call): Promise<void> {
  const options = call.options(
    'o:=output r=reverse n=numeric-sort u=unique f=ignore-case k:=key t:=field-separator',
  );
  const [target, ...others] = options.all('o');
  if (others.length > 0) throw call.lacks('with two -o');
  // GNU's looks for every input, makes the output file, and then reads until one fails.
  const operands = options.operands.length > 0 ? options.operands : ['-'];
  if (!operands.every((path) => isThere(call, path))) return;
  if (target !== undefined && !call.save(target, new Uint8Array(), true)) return;
  const lines = operands
    .flatMap((path) => (call.status === 0 ? inputsOf(call, [path]) : []))
    .flatMap(({ bytes }) => bareLinesOf(bytes));
  if (call.status !== 0) return;
  call.disk.write(SPARE_PIPE, bytesOfLines(lines), false);
  const sorted = await filtered(call, options.wordsExcept('o'), [SPARE_PIPE]);
  if (target === undefined) call.print(sorted);
  else call.save(target, sorted);
}

async function diff(call: Call): Promise<void> {
  const options = call.options('u q=brief');
  const { operands } = options;
  if (operands.length !== 2 || operands.some((path) => call.isFolder(path)))
    throw call.lacks('of anything but two files');
  if (operands.every((path) => isThere(call, path)))
    call.print(await filtered(call, options.wordsExcept(), operands));
}

async function tr(call: Call): Promise<void> {
  const options = call.options('+ d s');
  const sets = options.operands.length;
  if (options.given.length > 1 || sets !== (options.has('d', 's') ? 1 : 2))
    throw call.lacks(call.args.join(' '));
  call.takeStdin();
  await plain()(call);
}

function tee(call: Call): void {
  const options = call.options('a=append');
  const stdin = call.takeStdin();
  for (const path of options.operands) call.save(path, stdin, options.has('a'));
  call.print(stdin);
}

export const FILTERS: Record<string, Program> = {
  cat: filter('n=number'),
  rev: filter(''),
  base64: filter('d=decode w:=wrap', 1),
  md5sum: filter(''),
  sha1sum: filter(''),
  sha256sum: filter(''),
  echo: plain(),
  printf: plain(/^-/),
  tr,
  seq: plain(),
  basename: plain(/^-/, 2),
  dirname: plain(),
  sort,
  diff,
  tee,
};
