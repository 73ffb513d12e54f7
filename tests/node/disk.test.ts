import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { execute } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';
import { plantOnRealDisk, readRealDisk } from '../support/real-disk.ts';

// The same text runs on the real node:fs and, in the sandbox, on ours.
const APPLY = `async (fs, calls) => {
  const kind = (found) => found && [found.isFile() ? (found.size ?? 'file') : null, found.isDirectory(), found.isSymbolicLink()];
  const results = [];
  for (const [name, ...args] of calls) {
    try {
      const [first, second] = name.split('.');
      let value = await (second ? fs[first][second] : fs[first])(...args);
      if (/stat/.test(name)) value = kind(value);
      if (/readdir/.test(name)) value = value.map((entry) => (entry.name ? entry.name + kind(entry) : entry)).sort();
      if (/readFile/.test(name)) value = value.toString();
      results.push({ value: value ?? null });
    } catch ({ code, syscall, path }) {
      // When a rename is wrong twice over, kernels differ on which fault they name.
      const either = syscall === 'rename' && args.some((arg) => arg.endsWith('/')) && /ENOTDIR|ENOTEMPTY/.test(code);
      // From Node 22, this is a missing file, and so it is here.
      if (name === 'statSync' && args[1]?.throwIfNoEntry === false && code === 'ENOTDIR') results.push({ value: null });
      else results.push({ code: either ? 'ENOTDIR or ENOTEMPTY' : code, syscall, path: path?.toString() });
    }
  }
  return results;
}`;

const name = fc.constantFrom('a', 'a', 'b', 'b', 'c', '__proto__');
const part = fc.oneof(
  { weight: 30, arbitrary: name },
  { weight: 8, arbitrary: fc.constantFrom('..', '.') },
  fc.constant('é'.repeat(128)),
);
const pathOf = (maxLength) =>
  fc
    .tuple(
      fc.constantFrom('', '', '', '/project/t/t/t/t/t/t/t/t/', './'),
      fc.array(part, { minLength: 1, maxLength }),
      fc.constantFrom('', '', '', '', '/', '//'),
    )
    .map(([start, parts, end]) => start + parts.join('/') + end);
// Far below /project, so that no call climbs to the real folder that stands for the root.
const HOME = 't/t/t/t/t/t/t/t/';
const inHome = (path) => (path.startsWith('/') ? path : HOME + path);
const path = fc.oneof({ weight: 60, arbitrary: pathOf(3).map(inHome) }, fc.constantFrom('', 'a\0'));
const target = pathOf(2).filter((text) => !text.includes('../..'));
const text = fc.constantFrom('', 'one', 'två 🙂', '\uFEFFmarked\r\n');
const flags = (...names) =>
  fc.record(Object.fromEntries(names.map((flag) => [flag, fc.boolean()])));
const call = (names, ...args) => fc.tuple(fc.constantFrom(...names.split(' ')), ...args);

const calls = fc.oneof(
  call(
    'readFileSync readdirSync rmdirSync unlinkSync readlinkSync statSync lstatSync existsSync accessSync mkdirSync',
    path,
  ),
  call(
    'realpathSync realpathSync.native promises.realpath promises.readFile promises.lstat promises.unlink',
    path,
  ),
  call('statSync lstatSync', path, flags('throwIfNoEntry')),
  call('readdirSync', path, flags('withFileTypes')),
  call('writeFileSync appendFileSync promises.writeFile', path, text),
  call('writeFileSync', path, text, fc.record({ flag: fc.constantFrom('wx', 'a', 'ax') })),
  call('mkdirSync', path, flags('recursive')),
  call(
    'rmSync',
    // Node 24 empties the folder behind `link/`, and so does this disk.
    path.filter((text) => !text.includes('..') && !text.endsWith('/')),
    flags('recursive', 'force'),
  ),
  call('renameSync copyFileSync', path, path),
  call('symlinkSync', target, path),
);

const tree = fc
  .array(
    fc.tuple(
      fc.array(name, { minLength: 1, maxLength: 3 }),
      fc.oneof(text, fc.constant({ dir: true }), fc.record({ symlink: target })),
    ),
    { minLength: 3, maxLength: 12 },
  )
  .map((entries) => {
    const disk = { [`/project/${HOME}keep`]: '' };
    for (const [names, entry] of entries) {
      const place = `/project/${HOME}${names.join('/')}`;
      if (
        !Object.keys(disk).some(
          (other) => `${place}/`.startsWith(`${other}/`) || other.startsWith(`${place}/`),
        )
      )
        disk[place] = entry;
    }
    return disk;
  });

// The disk follows Linux under Node 20. Later versions of Node rewrote rm, and differ in its corners.
const comparable = ([name]) => name !== 'rmSync' || process.version.startsWith('v20.');

test.runIf(process.platform === 'linux')(
  'the disk agrees with the real node:fs on random trees and calls',
  async () => {
    const [sandbox, agent, home] = [newSandbox(), await loadAgent('first-agent'), process.cwd()];
    const code = {
      'apply.ts': `import fs from 'node:fs'; export default (calls) => (${APPLY})(fs, calls);`,
    };
    const property = fc.asyncProperty(
      tree,
      fc.array(calls.filter(comparable), { minLength: 10, maxLength: 25 }),
      async (disk, list) => {
        const entry = { kind: 'call', file: 'apply.ts', name: 'default', args: [list] };
        const ours = await execute(sandbox, agent, setupFor(agent, { disk, code }), entry);
        const { base, real, remove } = plantOnRealDisk(disk);
        try {
          process.chdir(real('/project'));
          const moved = list.map((args) =>
            args.map((arg) => (typeof arg === 'string' ? real(arg) : arg)),
          );
          const theirs = await new Function(`return ${APPLY}`)()(fs, moved);
          expect(ours.value).toEqual(JSON.parse(JSON.stringify(theirs).replaceAll(base, '')));
          expect(ours.transcript.disk).toEqual(readRealDisk(base));
        } finally {
          process.chdir(home);
          remove();
        }
      },
    );
    await fc.assert(property, { seed: 20, numRuns: 300 * Number(process.env.SEEDS ?? 1) });
  },
);
