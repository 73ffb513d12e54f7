/** Which files grep searches, and which of their lines match. */
import type { Buffer } from 'buffer';
import { lossyText } from '../../disk/contents.ts';
import { outputOf, type Call } from '../call.ts';
import { SPARE_PIPE } from '../files.ts';
import type { Options } from '../options.ts';
import { extendedForm } from './expressions.ts';
import { matcher } from './patterns.ts';
import { descend, lastName } from './tree.ts';

/** `-r` follows only the links that it is given, and `-R` all of them. */
export async function filesBelow(
  call: Call,
  options: Options,
  operands: string[],
): Promise<string[]> {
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
export function patternWords(call: Call, options: Options, patterns: string[]): string[] {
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
export async function search(
  call: Call,
  words: string[],
  bytes: Buffer,
): Promise<[number, string][]> {
  call.disk.write(SPARE_PIPE, bytes, false);
  const found = lossyText(outputOf(await call.original(['-n', ...words, SPARE_PIPE])));
  return [...found.matchAll(/(\d+):([^\n]*)\n/g)].map(([, line, text]) => [Number(line), text!]);
}
