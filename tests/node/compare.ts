/** Runs the same programs in the sandbox and on this Node, each on a fresh disk. */
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { transformSync } from 'esbuild';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { execute } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';
import { plantOnRealDisk, readRealDisk } from '../support/real-disk.ts';

const DISK = {
  '/project/a.txt': 'alpha\nbeta\n',
  '/project/bytes.bin': { base64: '/wDpgEE=' },
  '/project/marked.txt': '\uFEFFtvå 🙂',
  '/project/dir/b.txt': 'b',
  '/project/dir/sub/c.txt': 'c',
  '/project/empty': { dir: true },
  '/project/link': { symlink: 'a.txt' },
  '/project/dirlink': { symlink: 'dir' },
  '/project/dangling': { symlink: 'gone' },
  '/project/ring': { symlink: 'ring' },
};

// An import that a program does not use is dropped, so it loads nothing.
const PRELUDE = `import fs from 'node:fs'; import fsp from 'node:fs/promises'; import path from 'node:path';
import util from 'node:util'; import assert from 'node:assert'; import url from 'node:url'; import os from 'node:os';
import nodeCrypto from 'node:crypto'; import events from 'node:events'; import timers from 'node:timers/promises';
const C = fs.constants;
const text = (file) => fs.readFileSync(file, 'utf8');
// Each engine words its own errors, and so does each version of Node. The system's are the same everywhere.
const fault = (error) => error instanceof Error ? [error.name, error.code, error.syscall, /^E[A-Z]+$/.test(error.code) && error.message] : ['thrown', error];
const attempt = (work) => { try { return work(); } catch (error) { return fault(error); } };
const plain = (_, value) => value instanceof Error ? fault(value) : value instanceof Map || value instanceof Set ? [...value]
  : value === undefined || typeof value === 'bigint' || Number.isNaN(value) ? typeof value + String(value) : value;`;

function isExpression(source) {
  try {
    return !!transformSync(`async () => (${source})`, { loader: 'ts' });
  } catch {
    return false;
  }
}

/** A program is an expression, or statements that `return`. `//// name.ts` starts another file. */
function filesOf(program) {
  const [main, ...others] = program.split(/\s*\/\/\/\/ (\S+)\s/);
  const [, imports, rest] = /^((?:import [^;(]*;\s*)*)(.*)$/s.exec(main);
  const body = isExpression(rest) ? `return ${rest}` : rest;
  const files = {
    'main.ts': `${imports}${PRELUDE}
export default async () => JSON.stringify(await (async () => { ${body}\n})().catch(fault), plain);`,
  };
  for (let index = 0; index < others.length; index += 2) files[others[index]] = others[index + 1];
  return files;
}

const RUNNER = `const results = [];
for (const { project, main } of JSON.parse((await import('node:fs')).readFileSync(process.argv[1], 'utf8'))) {
  process.chdir(project);
  results.push(await import(main).then((module) => module.default(), (error) => 'did not load: ' + error));
}
process.stdout.write(JSON.stringify(results), () => process.exit());`;

/** NODE_UNDER_TEST names another Node to compare with. */
export async function onNode(programs) {
  const all = plantOnRealDisk({});
  const jobs = programs.map((program, index) => {
    const disk = plantOnRealDisk(DISK);
    const code = all.real(`/${index}`);
    for (const [name, source] of Object.entries(filesOf(program))) {
      const file = path.join(code, name.replace(/\.ts$/, '.mjs'));
      const compiled = name.endsWith('.ts') ? transformSync(source, { loader: 'ts' }).code : source;
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, compiled.replace(/(\.\/[\w/]+)\.ts"/g, '$1.mjs"'));
    }
    return { disk, project: disk.real('/project'), main: path.join(code, 'main.mjs') };
  });
  try {
    fs.writeFileSync(all.real('/jobs.json'), JSON.stringify(jobs));
    const { stdout } = await promisify(execFile)(
      process.env.NODE_UNDER_TEST ?? process.execPath,
      ['--input-type=module', '-e', RUNNER, all.real('/jobs.json')],
      { env: { ...process.env, LC_ALL: 'en_US.UTF-8' }, maxBuffer: 2 ** 26 },
    );
    return JSON.parse(stdout).map((result, index) => {
      const { base } = jobs[index].disk;
      return { result: result.replaceAll(base, ''), disk: readRealDisk(base) };
    });
  } finally {
    for (const { remove } of [all, ...jobs.map(({ disk }) => disk)]) remove();
  }
}

const sandbox = newSandbox();

/** As a student's code that a teacher's test imports, where the built-ins are hardened. */
export async function besideTests(program) {
  const agent = await loadAgent('first-agent');
  const tests = `import main from './main.ts'; import { log } from './host.ts'; log('result', { result: await main() });`;
  const setup = setupFor(agent, { disk: DISK, code: { ...filesOf(program), 'a.test.ts': tests } });
  const entry = { kind: 'tests', file: 'a.test.ts', trusted: ['a.test.ts'] };
  const { fault, transcript } = await execute(sandbox, agent, setup, entry);
  const { events, disk } = transcript;
  return fault ? { error: fault.error } : { result: events.at(-1).data.result, disk };
}

export async function inSandbox(program) {
  const agent = await loadAgent('first-agent');
  const setup = setupFor(agent, { disk: DISK, code: filesOf(program) });
  const entry = { kind: 'call', file: 'main.ts', name: 'default', args: [] };
  const { value, fault, transcript } = await execute(sandbox, agent, setup, entry);
  return fault ? { error: fault.error } : { result: value, disk: transcript.disk };
}
