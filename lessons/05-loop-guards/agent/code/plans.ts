// What the mock does when it behaves.
// It knows no answers: each comes from the tools' results.
import { findFile } from './find.ts';
import { failed, wasCut, type Script } from './script.ts';
import type { Args } from './turn.ts';

/** The plan cannot go on. The mock gives the message as its answer. */
export class GiveUp extends Error {}

function* use(tool: string, args: Args): Script {
  const result = yield { tool, args };
  if (failed(result)) throw new GiveUp(`I give up: ${tool} failed.`);
  return result;
}

/** The value on the line `<name>: <value>`. */
function fact(text: string, name: string): string {
  const line = text
    .split('\n')
    .find((candidate) => candidate.startsWith(`${name}: `));
  if (!line) throw new GiveUp(`I could not find the ${name}.`);
  return line.slice(name.length + 2).trim();
}

function* lookUp(name: string, subject: string): Script {
  const inner = /^the (\w+) of (.+)/.exec(subject);
  const query = inner ? yield* lookUp(inner[1], inner[2]) : subject;
  return fact(yield* use('search_wiki', { query }), name);
}

function* combine(sign: string, name: string, subjects: string[]): Script {
  const numbers: number[] = [];
  for (const subject of subjects)
    numbers.push(parseFloat(yield* lookUp(name, subject)));
  return yield* use('calc', { expression: numbers.join(` ${sign} `) });
}

/** After a wrong name, it takes a similar one if the error offers any. */
function* read(path: string): Script {
  const result = yield { tool: 'read_file', args: { path } };
  if (!failed(result)) return result;
  const stem = path.replace(/\.\w+$/, '');
  const offered: string[] = result.match(/files\/[\w-]+\.\w+/g) ?? [];
  const similar = offered.find(
    (other) => other !== path && other.startsWith(stem),
  );
  if (!similar) throw new GiveUp(`I could not read ${path}.`);
  return yield* use('read_file', { path: similar });
}

function* readFact(path: string, name: string): Script {
  return fact(yield* read(path), name);
}

function* addUp(path: string): Script {
  const text = yield* read(path);
  if (wasCut(text)) throw new GiveUp(`I could not read all of ${path}.`);
  const numbers = text.match(/\d*\.?\d+/g) ?? ['0'];
  return yield* use('calc', { expression: numbers.join(' + ') });
}

/** "No file mentions it" is only a guess, if some went unread. */
function* search(word: string): Script {
  const plan = findFile(word);
  let missed = false;
  let next = plan.next();
  while (!next.done) {
    const result = yield next.value;
    missed ||= failed(result) || wasCut(result);
    next = plan.next(result);
  }
  return missed && next.value === `No file mentions ${word}.`
    ? `I did not find ${word}, but I could not read everything.`
    : next.value;
}

function* waitFor(job: string): Script {
  while (true) {
    const status = yield* use('job_status', { job });
    if (status.startsWith('done')) return status;
  }
}

const PLANS: [RegExp, (...parts: string[]) => Script][] = [
  [
    /what is ([\d\s.+*/()-]+)\?/i,
    (expression) => use('calc', { expression }),
  ],
  [/according to (\S+), what is the (.+)\?/i, readFact],
  [/numbers in (\S+) add up to/i, addUp],
  [
    /total (\w+) of (.+)\?/i,
    (name, list) => combine('+', name, list.split(/,? and |, /)),
  ],
  [
    /greater is the (\w+) of (.+) than that of (.+)\?/i,
    (name, a, b) => combine('-', name, [a, b]),
  ],
  [/what is the (\w+) of (.+)\?/i, lookUp],
  [/wait for the (\S+) job/i, waitFor],
  [/which file mentions (.+)\?/i, search],
];

export function planFor(task: string): Script {
  for (const [pattern, plan] of PLANS) {
    const match = pattern.exec(task);
    if (match) return plan(...match.slice(1));
  }
  throw new GiveUp(
    'I am a script, and have no plan for that. Try: What is the river of Alderwick?',
  );
}
