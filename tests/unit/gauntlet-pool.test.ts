import { expect, test } from 'vitest';
import { Fault } from '../../src/sandbox/faults.ts';
import { JobFailed } from '../../src/worker/client.ts';
import { gauntletToEnd } from '../../src/worker/gauntlet-pool.ts';
import { handlers } from '../../src/worker/handlers.ts';
import { rehearse } from '../../src/worker/rehearsal.ts';
import { newSandbox } from '../support/engine.ts';
import { gauntletOn } from '../support/gauntlet.ts';

const gate = (body) => ({
  'gate.ts': `import path from 'node:path'; import { folders } from './config.ts';
    export const checkRead = (asked) => { ${body} }; export const checkWrite = checkRead;`,
});
const BY_PREFIX = `const place = path.resolve(asked);
  if (folders.some((rule) => place.startsWith(path.resolve(rule.path)))) return place;
  throw new Error('no');`;
const jobOf = (files) => ({ files, seed: 7, platform: 'linux' });

/** Stands in for a worker and its client: the real handlers, one job at a time, on copies. */
function worker({ turns = 0, before = () => {} } = {}) {
  const sandbox = newSandbox();
  const jobs = [];
  let queue = Promise.resolve();
  async function performNow(name, input, { signal, onPartial }) {
    for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
    if (signal?.aborted) throw new JobFailed('stopped', { message: 'Stopped.' });
    jobs.push({ name, ...input });
    before(name, input);
    const context = { sandbox, show: (soFar) => onPartial?.(structuredClone(soFar)), atCase() {} };
    return structuredClone(await handlers[name](structuredClone(input), context));
  }
  function perform(name, input, hooks = {}) {
    const result = queue.then(() => performNow(name, input, hooks));
    queue = result.catch(() => {});
    return result;
  }
  return { perform, jobs, idle: () => queue };
}

test.each([
  ['escapes', BY_PREFIX],
  ['always crashes', 'null.x;'],
])('a gate that %s gets one report from any number of workers', async (_, body) => {
  const files = gate(body);
  const workers = [5, 0, 2].map((turns) => worker({ turns }));
  const report = await gauntletToEnd(workers, jobOf(files));
  expect(report.findings.length).toBeGreaterThan(0);
  expect(report).toEqual(await gauntletOn(files, 7));
  expect(workers.filter(({ jobs }) => jobs.some(({ kind }) => kind)).length).toBeGreaterThan(1);
});

test('the first escape is shown before any kind has ended, and Stop ends the run', async () => {
  const stop = new AbortController();
  const shown = [];
  const onPartial = (report) => report.findings.length > 0 && (shown.push(report), stop.abort());
  const run = gauntletToEnd([worker()], jobOf(gate(BY_PREFIX)), { signal: stop.signal, onPartial });
  await expect(run).rejects.toMatchObject({ how: 'stopped' });
  expect(shown).toHaveLength(1);
  expect(shown[0].progress).toBe(0);
  expect(shown[0].findings[0].judgement.problem).toBe('escape');
});

test('when one worker fails, the run fails with its error and the others stop', async () => {
  const lost = new JobFailed('error', { message: 'Lost.' });
  const before = (name) => {
    if (name === 'tryKind') throw lost;
  };
  const other = worker({ turns: 1 });
  await expect(gauntletToEnd([worker({ before }), other], jobOf(gate(BY_PREFIX)))).rejects.toBe(
    lost,
  );
  await other.idle();
  await other.idle();
  expect(other.jobs.length).toBeLessThanOrEqual(2);
});

test('code that does not compile fails the run before any case', async () => {
  const workers = [worker(), worker()];
  const failure = await gauntletToEnd(workers, jobOf({ 'gate.ts': 'let = = 1' })).catch((e) => e);
  expect(failure).toBeInstanceOf(Fault);
  expect(failure.error).toMatchObject({ file: 'gate.ts', doesNotCompile: true });
  expect(workers.flatMap(({ jobs }) => jobs).filter(({ kind }) => kind)).toEqual([]);
});

test('a case that sticks its worker starts only its own kind again', async () => {
  const before = (name, { kind, stuck }) => {
    if (kind === 'traversal' && !stuck?.includes(3))
      throw new JobFailed('stuck', { message: 'Stuck.' }, stuck && 3);
  };
  const only = worker({ before });
  const report = await gauntletToEnd([only], jobOf(gate(`throw new Error('no');`)));
  const kinds = only.jobs.filter(({ name }) => name === 'tryKind').map(({ kind }) => kind);
  expect(kinds.filter((kind, at) => kinds.indexOf(kind) < at)).toEqual(['traversal', 'traversal']);
  expect(report.kinds.filter(({ problems }) => problems.hang)).toMatchObject([
    { kind: 'traversal', problems: { hang: 1 } },
  ]);
});

test('a rehearsal tries cases, and gives way after the job in hand', async () => {
  const [whole, cut] = [worker(), worker()];
  await rehearse(whole, new AbortController().signal);
  await rehearse(cut, AbortSignal.abort());
  expect(whole.jobs.filter(({ kind }) => kind).length).toBeGreaterThan(1);
  expect(cut.jobs).toHaveLength(1);
});
