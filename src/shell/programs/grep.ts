import { Buffer } from 'buffer';
import { lossyText } from '../../disk/contents.ts';
import type { Call, Program } from '../call.ts';
import type { Options } from '../options.ts';
import { filesBelow, patternWords, search } from './grep-search.ts';
import { inputsOf } from './lines.ts';

const SPEC = `e:=regexp f:=file r=recursive R=dereference-recursive i=ignore-case n=line-number
 v=invert-match c=count l=files-with-matches L=files-without-match w=word-regexp x=line-regexp
 o=only-matching q=quiet s=no-messages h=no-filename H=with-filename E=extended-regexp
 F=fixed-strings m:=max-count A:=after-context B:=before-context C:=context include: exclude:
 exclude-dir: I`;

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
  const hasSeveral = isHere || operands.length > 1 || found.some((path) => path !== operands[0]);
  const showsNames = options.lastOf('hH') ? options.lastOf('hH') === 'H' : hasSeveral;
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
    } else if (options.lastOf('lL')) {
      if (hits.length > 0 === (options.lastOf('lL') === 'l')) call.print(`${name}\n`);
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
