/** Small text programs that the interpreter gets wrong at the edges. Their output can steer a later command. */
import { Buffer } from 'buffer';
import { lossyText } from '../../disk/contents.ts';
import type { Call, Program } from '../call.ts';

interface Input {
  name: string;
  bytes: Buffer;
}

/** A folder opens and then cannot be read, so it is an empty input with a complaint. */
export function inputsOf(call: Call, operands: string[]): Input[] {
  const inputs: Input[] = [];
  for (const name of operands.length > 0 ? operands : ['-']) {
    let bytes: Buffer = Buffer.alloc(0);
    const read = (): Buffer =>
      (bytes = name === '-' ? call.takeStdin() : Buffer.from(call.disk.read(call.at(name))));
    if (call.attempt(name, read) || call.isFolder(name)) inputs.push({ name, bytes });
  }
  return inputs;
}

/** With their line ends, and one byte to a character. */
const linesOf = (bytes: Buffer): string[] =>
  bytes.toString('latin1').match(/[^\n]*\n|[^\n]+/g) ?? [];

export const bareLinesOf = (bytes: Buffer): string[] =>
  linesOf(bytes).map((line) => line.replace('\n', ''));

export const bytesOfLines = (lines: string[]): Buffer =>
  Buffer.from(lines.map((line) => `${line}\n`).join(''), 'latin1');

function ends(call: Call): void {
  const [first = '', ...rest] = call.args;
  // `head -5` is an old way to write `head -n 5`, and `tail` takes it with one file at most.
  const isOld = /^-\d+$/.test(first);
  if (isOld && call.name === 'tail' && rest.length > 1 && !rest.includes('--'))
    return call.complain(`option used in invalid context -- ${first[1]}`);
  if (first.startsWith('+')) throw call.lacks(first);
  const args = isOld ? ['-n', first.slice(1), ...rest] : call.args;
  const options = call.options('n:=lines c:=bytes q=quiet v=verbose', args);
  const [unit, count = '10'] = options.given.findLast(([letter]) => 'nc'.includes(letter)) ?? [];
  if (!/^[+-]?[1-9]\d*$/.test(count)) throw call.lacks(`with the count ${count}`);
  // Counting bytes, tail gives up at a folder.
  const folder = options.operands.findIndex((path) => call.isFolder(path));
  const givesUp = call.name === 'tail' && unit === 'c' && folder >= 0;
  const inputs = inputsOf(call, options.operands.slice(0, givesUp ? folder + 1 : undefined));
  const size = Math.abs(Number(count));
  const ofTail = count.startsWith('+') ? [size - 1] : [-size];
  const span = call.name === 'head' ? [0, Number(count)] : ofTail;
  const naming = options.lastOf('qv');
  for (const [index, { name, bytes }] of inputs.entries()) {
    if (naming ? naming === 'v' : options.operands.length > 1)
      call.print(`${index > 0 ? '\n' : ''}==> ${name === '-' ? 'standard input' : name} <==\n`);
    if (unit === 'c') call.print(bytes.subarray(...span));
    else
      call.print(
        Buffer.from(
          linesOf(bytes)
            .slice(...span)
            .join(''),
          'latin1',
        ),
      );
  }
}

const COUNTS: Record<string, (bytes: Buffer) => number> = {
  l: (bytes) => bytes.filter((byte) => byte === 10).length,
  w: (bytes) => lossyText(bytes).match(/\S+/g)?.length ?? 0,
  m: (bytes) => [...lossyText(bytes)].length,
  c: (bytes) => bytes.length,
};

function wc(call: Call): void {
  const options = call.options('l=lines w=words m=chars c=bytes');
  const { operands, given } = options;
  const letters = given.length > 0 ? [...'lwmc'].filter((each) => options.has(each)) : [...'lwc'];
  const inputs = inputsOf(call, operands);
  const size = inputs.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const isStream = inputs.some(({ name }) => name === '-' || call.isFolder(name));
  const isAlone = letters.length === 1 && operands.length < 2;
  const width = isAlone ? 1 : Math.max(String(size).length, isStream ? 7 : 1);
  const rows = inputs.map(({ bytes }) => letters.map((letter) => COUNTS[letter]!(bytes)));
  const print = (row: number[], ...name: string[]): void =>
    call.print(`${[...row.map((count) => String(count).padStart(width)), ...name].join(' ')}\n`);
  rows.forEach((row, index) => print(row, ...(operands.length > 0 ? [inputs[index]!.name] : [])));
  const total = letters.map((_, column) => rows.reduce((sum, row) => sum + row[column]!, 0));
  if (operands.length > 1) print(total, 'total');
}

function cut(call: Call): void {
  const options = call.options('d:=delimiter f:=fields c:=characters');
  const [list = '', ...others] = [...options.all('f'), ...options.all('c')];
  const mark = options.has('c') ? '' : (options.get('d') ?? '\t');
  const ranges = list.split(',').map((range) => /^([1-9]\d*)?(-?)([1-9]\d*)?$/.exec(range));
  const isPlain = options.has('c') ? !options.has('d') : /^[\t -~]$/.test(mark);
  if (!isPlain || others.length > 0 || ranges.some((range) => !range?.[1] && !range?.[3]))
    throw call.lacks(call.args.join(' '));
  const isWanted = (_: string, index: number): boolean =>
    ranges.some((range) => {
      const [, from = 1, dash, to = dash ? Infinity : from] = range!;
      return index + 1 >= Number(from) && index + 1 <= Number(to);
    });
  const kept = (line: string): string =>
    line.includes(mark) ? line.split(mark).filter(isWanted).join(mark) : line;
  for (const { bytes } of inputsOf(call, options.operands))
    call.print(bytesOfLines(bareLinesOf(bytes).map(kept)));
}

/** Its second operand is a file to write. */
function uniq(call: Call): void {
  const options = call.options('c=count d=repeated u=unique');
  const [input = '-', output = '-', extra] = options.operands;
  if (extra !== undefined) return call.complain(`extra operand '${extra}'`);
  if (input !== '-' && !call.attempt(input, () => call.disk.stat(call.at(input), true))) return;
  if (output !== '-' && !call.save(output, Buffer.alloc(0))) return;
  const runs: { line: string; count: number }[] = [];
  for (const line of inputsOf(call, [input]).flatMap(({ bytes }) => bareLinesOf(bytes)))
    if (runs.at(-1)?.line === line) runs.at(-1)!.count++;
    else runs.push({ line, count: 1 });
  const lines = runs
    .filter(({ count }) => !options.has(count > 1 ? 'u' : 'd'))
    .map(({ line, count }) => (options.has('c') ? `${String(count).padStart(7)} ${line}` : line));
  if (output === '-') call.print(bytesOfLines(lines));
  else call.save(output, bytesOfLines(lines));
}

function tac(call: Call): void {
  for (const { bytes } of inputsOf(call, call.options('').operands))
    call.print(Buffer.from(linesOf(bytes).reverse().join(''), 'latin1'));
}

export const LINES: Record<string, Program> = { head: ends, tail: ends, wc, cut, uniq, tac };
