import { Buffer } from 'buffer';
import { lossyText } from '../../disk/contents.ts';
import { outputOf, type Call, type Program } from '../call.ts';
import { SPARE_PIPE } from '../files.ts';
import type { Options } from '../options.ts';
import { extendedForm } from './expressions.ts';
import { inputsOf } from './lines.ts';
import { matcher } from './patterns.ts';
import { descend, lastName } from './tree.ts';

const SPEC = `e:=regexp f:=file r=recursive R=dereference-recursive i=ignore-case n=line-number
 v=invert-match c=count l=files-with-matches L=files-without-match w=word-regexp x=line-regexp
 o=only-matching q=quiet s=no-messages h=no-filename H=with-filename E=extended-regexp
 F=fixed-strings m:=max-count A:=after-context B:=before-context C:=context include: exclude:
 exclude-dir: I`.replaceAll('\n', '');

/** `-r` follows only the links that it is given, and `-R` all of them. */
async function filesBelow(call: Call, options: Options, operands: string[]): Promise<string[]> {
  const [include, exclude, excludeDir] = ['include', 'exclude', 'exclude-dir'].map((option) => {
    const matchers = options.all(option).map((pattern) => matcher(call, pattern));
    return (path: string): boolean => matchers.some((matches) => matches(lastName(path)));
  });
  if (options.has('include') && options.has('exclude')) throw call.lacks('--include --exclude');
  const files: string[] = [];
  for (const operand of operands) {
    if (operand === '-') files.push(operand);
    else
      await descend(call, operand, {
        follows: (depth) => depth === 0 || options.has('R'),
        status: 2,
        enter({ path, stat, depth }) {
          if (stat.kind === 'dir' && options.has('r', 'R'))
            return path.endsWith('/') || !excludeDir!(path);
          const isSkipped = stat.kind === 'symlink' && depth > 0 && !options.has('R');
          if (!isSkipped && !exclude!(path) && (!options.has('include') || include!(path)))
            files.push(path);
          return false;
        },
      });
  }
  return files;
}

/** The patterns, as the interpreter's grep should get them. */
function patternWords(call: Call, options: Options, patterns: string[]): string[] {
  const isFixed = call.name === 'fgrep' || options.has('F');
  const isExtended = call.name === 'egrep' || options.has('E');
  if (patterns.length === 0 || (isFixed && isExtended)) throw call.lacks(call.args.join(' '));
  const words = patterns.flatMap((pattern) => {
    const read = isFixed ? pattern : extendedForm(pattern, isExtended);
    // Its -w only looks for the edge of a word, which is the same thing beside a letter.
    if (read === undefined || (options.has('w') && !/^\w([^|]*\w)?$/.test(pattern)))
      throw call.lacks(`with the pattern ${pattern}`);
    return ['-e', read];
  });
  const manner = [...'iwx'].filter((letter) => options.has(letter)).map((letter) => `-${letter}`);
  return [isFixed ? '-F' : '-E', ...manner, ...words];
}

/** The interpreter's grep only says what matches, as numbered lines. The rest of its output is not GNU's. */
async function search(call: Call, words: string[], bytes: Buffer): Promise<[number, string][]> {
  call.disk.write(SPARE_PIPE, bytes, false);
  const found = lossyText(outputOf(await call.original(['-n', ...words, SPARE_PIPE])));
  return [...found.matchAll(/(\d+):([^\n]*)\n/g)].map(([, line, text]) => [Number(line), text!]);
}

function countIn(call: Call, options: Options, ...letters: string[]): number | undefined {
  const count = letters.map((letter) => options.get(letter)).find((each) => each !== undefined);
  if (count !== undefined && !/^[1-9]\d*$/.test(count)) throw call.lacks(`with the count ${count}`);
  return count === undefined ? undefined : Number(count);
}

async function grep(call: Call): Promise<void> {
  const options = call.options(SPEC);
  const operands = [...options.operands];
  const patterns = options.has('e', 'f') ? options.all('e') : operands.splice(0, 1);
  for (const { bytes } of options.has('f') ? inputsOf(call, options.all('f')) : [])
    if (bytes.length > 0) patterns.push(lossyText(bytes).replace(/\n$/, ''));
  if (call.status !== 0) return void (call.status = 2);
  const words = patternWords(
    call,
    options,
    patterns.flatMap((pattern) => pattern.split('\n')),
  );
  const [before = 0, after = 0] = ['B', 'A'].map((letter) => countIn(call, options, letter, 'C'));
  const most = countIn(call, options, 'm');
  if (options.has('o') && (before + after > 0 || options.has('v')))
    throw call.lacks('-o with context');

  const isHere = operands.length === 0 && options.has('r', 'R');
  const found = await filesBelow(call, options, isHere ? ['.'] : operands);
  const files = isHere ? found.map((path) => path.slice(2)) : operands.length > 0 ? found : ['-'];
  const lastOf = (letters: string): string | undefined =>
    options.given.findLast(([letter]) => letters.includes(letter))?.[0];
  const hasSeveral = isHere || operands.length > 1 || found.some((path) => path !== operands[0]);
  const showsNames = lastOf('hH') ? lastOf('hH') === 'H' : hasSeveral;
  let [hasMatched, hasPrinted] = [false, false];

  for (const file of files) {
    const [input] = inputsOf(call, [file]);
    if (!input) continue;
    const name = file === '-' ? '(standard input)' : file;
    const isBinary = input.bytes.includes(0);
    const bytes = isBinary && options.has('I') ? Buffer.alloc(0) : input.bytes;
    const hits = (await search(call, [...(options.has('v') ? ['-v'] : []), ...words], bytes)).slice(
      0,
      most,
    );
    const matching = new Set(hits.map(([line]) => line));
    const print = (line: number, text: string): void => {
      const labels = [...(showsNames ? [name] : []), ...(options.has('n') ? [line] : [])];
      call.print(`${[...labels, text].join(matching.has(line) ? ':' : '-')}\n`);
    };
    hasMatched ||= hits.length > 0;
    if (options.has('q')) {
      if (hasMatched) return void (call.status = 0);
    } else if (lastOf('lL')) {
      if (hits.length > 0 === (lastOf('lL') === 'l')) call.print(`${name}\n`);
    } else if (options.has('c')) {
      call.print(`${showsNames ? `${name}:` : ''}${hits.length}\n`);
    } else if (isBinary) {
      if (hits.length > 0) call.complain(`${name}: binary file matches`, call.status);
    } else if (options.has('o')) {
      for (const [line, text] of await search(call, ['-o', ...words], bytes))
        if (text && matching.has(line)) print(line, text);
    } else {
      const lines = lossyText(bytes).replace(/\n$/, '').split('\n');
      let next = -1;
      for (const hit of matching) {
        const from = Math.max(hit - before, next, 1);
        if (before + after > 0 && hasPrinted && from > next) call.print('--\n');
        for (next = from; next <= Math.min(hit + after, lines.length); next++)
          print(next, lines[next - 1]!);
        hasPrinted = true;
      }
    }
  }
  call.status = call.status !== 0 ? 2 : Number(!hasMatched);
}

export const GREPS: Record<string, Program> = { grep, egrep: grep, fgrep: grep };
