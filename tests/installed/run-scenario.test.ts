/** A download's `runScenario` against the page's, on faults, waits and interruptions. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { diskWith } from '../../lessons/08-long-runs/agent/ledger.ts';
import { finish, replay } from '../../src/checks/index.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { everyNth } from '../support/depth.ts';
import { unpackIn } from '../support/downloads.ts';
import { runAgent } from '../support/engine.ts';
import { shell } from '../support/exported.ts';

const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'run-scenario-')));
afterAll(() => fs.rmSync(top, { recursive: true }));

const RUN = `import fs from 'node:fs'; import { runScenario } from './testing.ts';
  fs.writeFileSync('../out.json', JSON.stringify(await runScenario(JSON.parse(process.argv[2]))));`;
const home = await unpackIn(top, path.resolve('node_modules'), 'long-runs', {
  code: { 'run.ts': RUN },
});

async function atHome(changes) {
  const args = ['--import', 'tsx', 'run.ts', JSON.stringify(changes)];
  const { status, stderr } = await shell(home.folder, process.execPath, args);
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(home.read('../out.json')), stderr };
}

/** All but the times, since the agent's backoff is partly chance. */
const story = ({ answer, stopReason, disk, messages, counters, ...run }) => ({
  ...{ answer, stopReason, disk, messages, counters },
  effects: run.effects.map(({ step, op, resolved }) => [step, op, resolved]),
  events: run.events.map(({ event }) => event),
  calls: run.calls.map(({ status, aborted, rejected }) => [status, aborted, rejected]),
  interruptions: run.interruptions?.map(({ kind, torn, step, effects, restart }) => ({
    ...{ kind, torn, step, effects, ended: restart?.stopReason },
  })),
});

const { presets } = await loadAgent('long-runs');
const cases = presets
  .filter(({ id }) => process.env.SEEDS || ['silence', 'stop', 'crash', 'bad-day'].includes(id))
  .map(({ id, changes }) => [id, changes]);
// With SEEDS, a kill and a Stop after each of the first effects.
for (let afterEffect = 1; afterEffect <= Number(process.env.SEEDS ?? 0); afterEffect++) {
  for (const plan of [{ kind: 'stop' }, { kind: 'kill', torn: 0.5 }]) {
    const interruptions = [{ ...plan, afterEffect, restart: true }];
    cases.push([JSON.stringify(interruptions), { disk: diskWith(3), interruptions }]);
  }
}

test.each(everyNth(cases, 2))('%s goes as in the page', async (_, changes) => {
  expect(story(await atHome(changes))).toEqual(story(await runAgent('long-runs', changes)));
});

const harnessThat = (body) => ({
  'harness.ts': `import fs from 'node:fs'; import { askModel, log, nextUserMessage } from './host.ts';
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const ask = (messages, signal) => askModel(messages, [], { raw: true, signal }).then((r) => r.text, (e) => e.status ?? e.name);
    export async function run() { ${body}; return { answer: '', stopReason: 'finished' }; }`,
});

test('a restart keeps the clock, the replay and the follow-ups, and no finally runs', async () => {
  const changes = {
    code: harnessThat(`const [hello, began] = [[{ role: 'user', content: 'Hi' }], Date.now()];
      log('blocked'); log(String(await nextUserMessage()));
      log(String(await ask([...hello, { role: 'tool', content: 'stray' }])));
      try { log(await ask(hello, AbortSignal.timeout(60_000))); } finally { log('finally'); }
      await sleep(3_600_000); log(String(Date.now() - began >= 3_600_000))`),
    followUps: ['one', 'two', 'three'],
    model: replay({ ...finish('a'), delayMs: 900 }, { ...finish('b'), delayMs: 1e8 }, finish('c')),
    interruptions: [
      { kind: 'kill', atMs: 500, restart: true },
      { kind: 'stop', atMs: 100_000, restart: true },
    ],
  };
  const [real, inPage] = [await atHome(changes), await runAgent('long-runs', changes)];
  expect(story(real)).toEqual(story(inPage));
  expect([real.elapsedMs, real.events.at(-1).event]).toEqual([3_700_000, 'true']);
});

test('it says that it cannot interrupt a write through a descriptor', async () => {
  const code = harnessThat(`fs.writeSync(fs.openSync('workspace/a.txt', 'a'), 'text')`);
  const { stderr } = await atHome({ code, interruptions: [{ kind: 'kill', afterEffect: 2 }] });
  expect(stderr).toContain('through its descriptor');
});
