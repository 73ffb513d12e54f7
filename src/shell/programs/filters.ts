/** Programs that turn text into text. We open their files, and the interpreter's own do the rest. */
import { outputOf, type Call, type Program } from '../call.ts';
import type { Options } from '../options.ts';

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
  const files = readable(call, operands, status);
  if (files.length === 0 && operands.length > 0) return new Uint8Array();
  const result = await call.original([...words, ...files]);
  call.status ||= result.exitCode;
  return outputOf(result);
}

const filter =
  (spec: string, mostFiles = Infinity): Program =>
  async (call) => {
    const options = call.options(spec);
    if (options.operands.length > mostFiles) throw call.lacks(`with ${options.operands.at(-1)}`);
    call.print(await filtered(call, options.wordsExcept(), options.operands));
  };

/** It opens no file, so its words go through as they are. */
const plain =
  (unsupported?: RegExp): Program =>
  async (call) => {
    if (unsupported?.test(call.args[0] ?? '')) throw call.lacks(call.args[0]!);
    const result = await call.original(call.args);
    call.print(outputOf(result));
    call.status = result.exitCode;
  };

/** `head -5` is `head -n 5`. */
const ends: Program = async (call) => {
  const args = call.args.map((word, index) =>
    index === 0 ? word.replace(/^-(?=\d+$)/, '-n') : word,
  );
  if (args[0]?.startsWith('+')) throw call.lacks(args[0]);
  const options = call.options('n:=lines c:=bytes q=quiet v=verbose', args);
  const count = call.name === 'tail' ? /^\+?\d+$/ : /^\d+$/;
  const counts = [...options.all('n'), ...options.all('c')];
  if (counts.length > 1 || !counts.every((each) => count.test(each)))
    throw call.lacks(`with the count ${counts.join(' ')}`);
  const headers = options.operands.length > 1 && !options.has('q') ? ['-v'] : [];
  call.print(await filtered(call, [...options.wordsExcept(), ...headers], options.operands));
};

function deliver(call: Call, output: Uint8Array, path: string | undefined, status: number): void {
  if (path === undefined) call.print(output);
  else call.attempt(path, () => call.disk.write(call.at(path), output, false), status);
}

async function sort(call: Call): Promise<void> {
  const options: Options = call.options(
    'o:=output r=reverse n=numeric-sort u=unique f=ignore-case k:=key t:=field-separator',
  );
  const [target, ...others] = options.all('o');
  if (others.length > 0) throw call.lacks('with two -o');
  // GNU's makes the output file before it reads, and gives up at the first bad input.
  const isMissing = (path: string): boolean =>
    path !== '-' && !call.attempt(path, () => call.disk.stat(call.at(path), true), 2);
  if (options.operands.some(isMissing)) return;
  const open = (): void => call.disk.write(call.at(target!), new Uint8Array(), true);
  if (target !== undefined && !call.attempt(target, open, 2)) return;
  const sorted = await filtered(call, options.wordsExcept('o'), options.operands, 2);
  if (call.status === 0) deliver(call, sorted, target, 2);
}

/** Its second operand is a file to write. */
async function uniq(call: Call): Promise<void> {
  const options = call.options('c=count d=repeated u=unique i=ignore-case');
  const [input = '-', output = '-', extra] = options.operands;
  if (extra !== undefined) return call.complain(`extra operand '${extra}'`);
  if (input !== '-' && !call.attempt(input, () => call.disk.stat(call.at(input), true))) return;
  const target = output === '-' ? undefined : output;
  if (target !== undefined) deliver(call, new Uint8Array(), target, 1);
  if (call.status !== 0) return;
  deliver(call, await filtered(call, options.wordsExcept(), [input]), target, 1);
}

async function diff(call: Call): Promise<void> {
  const options = call.options('u q=brief');
  const { operands } = options;
  if (operands.length !== 2 || operands.some((path) => call.isFolder(path)))
    throw call.lacks('of anything but two files');
  if (readable(call, operands, 2).length === 2)
    call.print(await filtered(call, options.wordsExcept(), operands));
}

function tee(call: Call): void {
  const options = call.options('a=append');
  const { stdin } = call;
  for (const path of options.operands)
    call.attempt(path, () => call.disk.write(call.at(path), stdin, options.has('a')));
  call.print(stdin);
}

export const FILTERS: Record<string, Program> = {
  cat: filter('n=number'),
  wc: filter('l=lines w=words c=bytes m=chars'),
  cut: filter('d:=delimiter f:=fields c:=characters s=only-delimited'),
  nl: filter(''),
  rev: filter(''),
  tac: filter('', 1),
  base64: filter('d=decode w:=wrap', 1),
  md5sum: filter(''),
  sha1sum: filter(''),
  sha256sum: filter(''),
  head: ends,
  tail: ends,
  echo: plain(),
  printf: plain(/^-/),
  tr: plain(),
  seq: plain(),
  basename: plain(),
  dirname: plain(),
  sort,
  uniq,
  diff,
  tee,
};
