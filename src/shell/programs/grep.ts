import { lossyText } from '../../disk/contents.ts';
import { outputOf, type Call, type Program } from '../call.ts';
import type { Options } from '../options.ts';
import { readable } from './filters.ts';
import { descend, lastName, matcher } from './tree.ts';

const SPEC = `e:=regexp f:=file r=recursive R=dereference-recursive i=ignore-case n=line-number
 v=invert-match c=count l=files-with-matches L=files-without-match w=word-regexp x=line-regexp
 o=only-matching q=quiet s=no-messages h=no-filename H=with-filename E=extended-regexp
 F=fixed-strings m:=max-count A:=after-context B:=before-context C:=context include: exclude:
 exclude-dir:`.replaceAll('\n', '');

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
          if (stat.kind === 'dir' && options.has('r', 'R')) return !excludeDir!(path);
          const isSkipped = stat.kind === 'symlink' && depth > 0 && !options.has('R');
          if (!isSkipped && !exclude!(path) && (!options.has('include') || include!(path)))
            files.push(path);
          return false;
        },
      });
  }
  return files;
}

async function grep(call: Call): Promise<void> {
  const options = call.options(SPEC);
  const operands = [...options.operands];
  const patterns = options.has('e', 'f') ? options.all('e') : operands.splice(0, 1);
  for (const path of options.all('f')) {
    if (readable(call, [path], 2).length === 0) return;
    const text = lossyText(path === '-' ? call.stdin : call.disk.read(call.at(path)));
    if (text !== '') patterns.push(text.replace(/\n$/, ''));
  }
  if (patterns.length === 0) throw call.lacks('with no pattern');
  const isHere = operands.length === 0 && options.has('r', 'R');
  const found = await filesBelow(call, options, isHere ? ['.'] : operands);
  const files = readable(call, isHere ? found.map((path) => path.slice(2)) : found, 2);
  if (files.length === 0 && (isHere || operands.length > 0)) return void (call.status ||= 1);
  // The interpreter's grep expands patterns in the names that it is given.
  if (files.some((path) => /[*?[]/.test(path))) throw call.lacks('on a name with *, ? or [ in it');
  const hasSeveral = isHere || operands.length > 1 || found.some((path) => path !== operands[0]);
  const naming = options.given.findLast(([letter]) => 'hH'.includes(letter))?.[0];
  const showsNames = naming ? naming === 'H' : hasSeveral;
  const result = await call.original([
    ...options.wordsExcept('efrRshH'),
    ...(showsNames ? [] : ['-h']),
    ...patterns.flatMap((pattern) => pattern.split('\n')).flatMap((pattern) => ['-e', pattern]),
    ...(files.length > 0 ? files : ['-']),
    // It has no -H, and shows names when it has two files.
    ...(showsNames ? ['/dev/null'] : []),
  ]);
  const output = outputOf(result);
  const ofNull = showsNames && /(?<=^|\n)\/dev\/null(:0)?\n$/.exec(output.toString('latin1'));
  call.print(ofNull ? output.subarray(0, ofNull.index) : output);
  if (call.status === 0 || (options.has('q') && result.exitCode === 0))
    call.status = result.exitCode;
}

export const GREPS: Record<string, Program> = { grep, egrep: grep, fgrep: grep };
