import type { Stat } from '../../disk/disk.ts';
import type { Call, Program } from '../call.ts';
import { replacing } from '../names.ts';

const OF_A_FILE: Record<string, (stat: Stat) => boolean> = {
  '-e': () => true,
  '-r': () => true,
  '-w': () => true,
  '-x': ({ mode }) => !!(mode & 0o111),
  '-f': ({ kind }) => kind === 'file',
  '-d': ({ kind }) => kind === 'dir',
  '-L': ({ kind }) => kind === 'symlink',
  '-s': ({ size }) => size > 0,
};

/** The signs of `left - right` for which each holds. */
const SIGNS: Record<string, number[]> = {
  '-eq': [0],
  '-ne': [-1, 1],
  '-lt': [-1],
  '-le': [-1, 0],
  '-gt': [1],
  '-ge': [0, 1],
};

/** As POSIX has it, the number of words says what each one is. */
function holds(call: Call, words: string[]): boolean {
  const [first = '', second = '', third = ''] = words;
  if (words.length < 2) return first !== '';
  if (words.length === 3 && /^[=!]?=$/.test(second)) return (first === third) !== (second === '!=');
  const isNumbers = [first, third].every((word) => /^ *-?\d{1,15}$/.test(word));
  if (words.length === 3 && Object.hasOwn(SIGNS, second) && isNumbers)
    return SIGNS[second]!.includes(Math.sign(Number(first) - Number(third)));
  if (first === '!' && words.length <= 4) return !holds(call, words.slice(1));
  if (words.length === 2 && /^-[nz]$/.test(first)) return (second === '') === (first === '-z');
  if (words.length > 2 || !Object.hasOwn(OF_A_FILE, first)) throw call.lacks(words.join(' '));
  const stat = call.statOf(second, first !== '-L');
  return !!stat && OF_A_FILE[first]!(stat);
}

export const TESTS: Record<string, Program> = {
  [replacing('test')]: (call) => void (call.status = holds(call, call.args) ? 0 : 1),
  [replacing('[')](call) {
    if (call.args.at(-1) !== ']') call.complain('[: missing ]', 2);
    else call.status = holds(call, call.args.slice(0, -1)) ? 0 : 1;
  },
};
