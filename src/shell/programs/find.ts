import { Buffer } from 'buffer';
import posix from 'path-browserify';
import type { Call } from '../call.ts';
import { remove } from './changes.ts';
import { matcher } from './patterns.ts';
import { descend, lastName, type Visit } from './tree.ts';

type Test = (visit: Visit) => boolean | Promise<boolean>;

const KINDS: Record<string, string> = { f: 'file', d: 'dir', l: 'symlink' };

/** The tests and actions after find's paths, read into one function. */
class Expression {
  readonly test: Test;
  readonly depths = { '-mindepth': 0, '-maxdepth': Infinity };
  /** What `-exec … +` does once the walk is over. */
  readonly afterwards: (() => Promise<void>)[] = [];
  readonly pruned = new Set<string>();
  /** `-delete` visits a folder after what it holds. */
  goesDeepFirst = false;
  #acts = false;

  constructor(
    private readonly call: Call,
    private readonly words: string[],
  ) {
    const test = words.length > 0 ? this.#either() : () => true;
    if (words.length > 0) throw call.lacks(words[0]!);
    const print = this.#printer('\n');
    this.test = this.#acts ? test : async (visit) => (await test(visit)) && print(visit);
  }

  #next(): string {
    if (this.words.length === 0) throw this.call.lacks('with an unfinished expression');
    return this.words.shift()!;
  }

  #takes(...words: string[]): boolean {
    return words.includes(this.words[0]!) && !!this.words.shift();
  }

  #either(): Test {
    const left = this.#both();
    if (!this.#takes('-o', '-or')) return left;
    const right = this.#either();
    return async (visit) => (await left(visit)) || right(visit);
  }

  #both(): Test {
    const left = this.#primary();
    if (['-o', '-or', ')', undefined].includes(this.words[0])) return left;
    this.#takes('-a', '-and');
    const right = this.#both();
    return async (visit) => (await left(visit)) && right(visit);
  }

  #primary(): Test {
    const { call } = this;
    const word = this.#next();
    this.#acts ||= /^-(print0?|fprint|delete|exec|execdir)$/.test(word);
    switch (word) {
      case '!':
      case '-not': {
        const test = this.#primary();
        return async (visit) => !(await test(visit));
      }
      case '(': {
        const test = this.#either();
        if (this.#next() !== ')') break;
        return test;
      }
      case '-name':
      case '-iname':
      case '-path': {
        const matches = matcher(call, this.#next(), word === '-iname' ? 'i' : '');
        return ({ path }) => matches(word === '-path' ? path : lastName(path));
      }
      case '-type': {
        const letter = this.#next();
        if (!Object.hasOwn(KINDS, letter)) break;
        return ({ stat }) => stat.kind === KINDS[letter];
      }
      case '-mindepth':
      case '-maxdepth': {
        const depth = this.#next();
        if (!/^\d+$/.test(depth)) break;
        this.depths[word] = Number(depth);
        return () => true;
      }
      case '-prune':
        return ({ path }) => !!this.pruned.add(path);
      case '-print':
      case '-print0':
        return this.#printer(word === '-print' ? '\n' : '\0');
      case '-fprint': {
        const file = call.at(this.#next());
        if (!call.attempt(file, () => call.disk.write(file, Buffer.from(''), false))) break;
        return ({ path }) => (call.disk.write(file, Buffer.from(`${path}\n`), true), true);
      }
      case '-delete':
        this.goesDeepFirst = true;
        return (visit) => visit.path === '.' || this.#delete(visit);
      case '-exec':
      case '-execdir':
        return this.#exec(word === '-execdir');
    }
    throw call.lacks(word);
  }

  #delete({ path, stat }: Visit): boolean {
    return remove(this.call, { path, stat: this.call.statOf(path, false) ?? stat });
  }

  #printer(end: string): Test {
    return ({ path }) => (this.call.print(path + end), true);
  }

  #exec(inItsFolder: boolean): Test {
    const { call } = this;
    const command: string[] = [];
    let end = this.#next();
    for (; end !== ';' && (end !== '+' || command.at(-1) !== '{}'); end = this.#next())
      command.push(end);
    if (command.length === 0 || (end === '+' && inItsFolder)) throw call.lacks('with this -exec');
    if (end === ';')
      return async ({ path }) => {
        const name = inItsFolder ? `./${lastName(path)}` : path;
        const cwd = call.disk.locate(call.at(inItsFolder ? posix.dirname(path) : '.'));
        const words = command.map((word) => word.replaceAll('{}', () => name));
        return (await call.start(words, { cwd })) === 0;
      };
    const paths: string[] = [];
    this.afterwards.push(async () => {
      if (paths.length > 0 && (await call.start([...command.slice(0, -1), ...paths])) !== 0)
        call.status = 1;
    });
    return ({ path }) => !!paths.push(path);
  }
}

export async function find(call: Call): Promise<void> {
  const words = [...call.args];
  const links = /^-[HLP]$/.test(words[0] ?? '') ? words.shift() : '-P';
  const starts: string[] = [];
  while (words.length > 0 && !/^(-.|[!(]$)/.test(words[0]!)) starts.push(words.shift()!);
  const { test, depths, afterwards, pruned, goesDeepFirst } = new Expression(call, words);
  if (goesDeepFirst && links !== '-P') throw call.lacks(`${links} -delete`);
  const consider = async (visit: Visit): Promise<unknown> =>
    visit.depth >= depths['-mindepth'] && test(visit);
  for (const start of starts.length > 0 ? starts : ['.'])
    await descend(call, start, {
      follows: (depth) => links === '-L' || (links === '-H' && depth === 0),
      async enter(visit) {
        if (!goesDeepFirst) await consider(visit);
        return visit.depth < depths['-maxdepth'] && !pruned.has(visit.path);
      },
      leave: (visit) => goesDeepFirst && consider(visit),
    });
  for (const finish of afterwards) await finish();
}
