/** What a released version wrote must open whole in this one. The samples are never edited. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { openAssignment } from '../../src/course/assignment-course.ts';
import { scenarioId } from '../../src/course/exercise.ts';
import { handIn } from '../../src/course/hand-in.ts';
import { Progress } from '../../src/course/progress.ts';
import { unpack } from '../../src/course/results.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { decodeLink } from '../../src/scenario/link.ts';
import { readScenarioFile } from '../../src/scenario/validate.ts';
import { receive } from '../../src/ui/gauntlet/gauntlet-link.ts';
import { COMMANDS } from '../../src/ui/gauntlet/modes.ts';
import { parseRoute } from '../../src/ui/shell/route.ts';
import { marked } from '../support/class.ts';
import { currentNames } from '../support/contract.ts';
import { runAgent } from '../support/engine.ts';
import { fakeStorage, importProgress } from '../support/storage.ts';

const bytes = (name) => readFileSync(`tests/frozen/v1/${name}`);
const json = (name) => JSON.parse(String(bytes(name)));
const second = (name) => JSON.parse(readFileSync(`tests/frozen/v2/${name}`, 'utf8'));

test('a link and a file with every field open whole', () => {
  const opened = { scenario: json('scenario.json'), warnings: [] };
  expect(readScenarioFile(bytes('scenario.json'))).toEqual(opened);
  expect(decodeLink(parseRoute(String(bytes('link.txt'))).payload)).toEqual(opened);
});

test('a link with a check opens whole, and not once it is changed', () => {
  const { payload } = parseRoute(readFileSync('tests/frozen/v2/link.txt', 'utf8').trim());
  const scenario = second('scenario.json');
  expect(decodeLink(payload)).toEqual({ scenario, warnings: [] });
  // Only the check can tell: this character holds nothing but bits that inflating skips.
  expect(() => decodeLink(payload.replace('1.A', '1.C'))).toThrow(/damaged/);
});

test('a gauntlet’s link opens whole, even as mail leaves it', () => {
  const link = readFileSync('tests/frozen/v2/gauntlet-link.txt', 'utf8').trim();
  const sent = second('gauntlet.json');
  for (const hash of [link, `${link}).`, `#${encodeURIComponent(link.slice(1))}`, `${link}?embed`])
    expect(receive(parseRoute(hash).payload, new Map())).toMatchObject(sent);
});

test('a scenario with a platform and patterns opens whole, and means what it did', async () => {
  const file = readFileSync('tests/frozen/v2/platform-scenario.json');
  expect(readScenarioFile(file)).toEqual({ scenario: JSON.parse(String(file)), warnings: [] });
  const { effects, counters } = await runAgent('first-agent', readScenarioFile(file).scenario);
  expect([counters.blocked, ...effects.map(({ resolved }) => resolved)]).toEqual([
    2,
    '/project/workspace/Café notes.txt',
    '/UNC:/server/docs/b.txt',
  ]);
});

test('its code, which uses every given module, runs as it did', async () => {
  expect(await runAgent('first-agent', json('scenario.json'))).toMatchObject(
    json('transcript.json'),
  );
});

test('saved work opens whole, from storage and from a file', () => {
  const { work } = json('progress.json');
  expect(
    Object.fromEntries(new Progress(() => fakeStorage(json('storage.json'))).entries()),
  ).toMatchObject(work);
  const fresh = new Progress(() => fakeStorage());
  importProgress(fresh, bytes('progress.json'));
  expect(Object.fromEntries(fresh.entries())).toMatchObject(work);
});

test('a file with histories and a measurement opens whole', async () => {
  const file = readFileSync('tests/frozen/v2/progress.json');
  const fresh = new Progress(() => fakeStorage());
  const { results } = importProgress(fresh, file);
  expect(Object.fromEntries(fresh.entries())).toMatchObject(JSON.parse(String(file)).work);
  const [run] = (await unpack(results[0])).runs;
  expect([run.cell, run.transcript.taskDone]).toEqual([
    expect.stringMatching(/^small-files\//),
    true,
  ]);
  expect(run.setup.code).toHaveProperty(['harness.ts']);
});

test('an exercise still finds its saved work', () => {
  const { scenario } = readScenarioFile(bytes('scenario.json'));
  expect(Object.keys(json('progress.json').work)).toContain(`exercise/${scenarioId(scenario)}`);
});

test.each(Object.entries({ ...json('defaults.json'), ...second('defaults.json') }))(
  'the defaults of %s, which links leave out, are the same',
  async (id, defaults) => {
    const { code, ...now } = setupFor(await loadAgent(id));
    expect(now).toEqual(defaults);
  },
);

test('every file, export, step, question and choice still has its name', async () => {
  const names = await currentNames();
  expect(names).toMatchObject(json('names.json'));
  expect(names).toMatchObject(second('names.json'));
});

test('an assignment opens whole, still finds its saved work, and marks what was handed in', async () => {
  const read = (name) => readFileSync(`tests/frozen/v2/${name}`);
  const scenario = JSON.parse(String(read('assignment.json')));
  expect(readScenarioFile(read('assignment.json'))).toEqual({ scenario, warnings: [] });
  const assignment = await openAssignment(scenario);
  const { work } = JSON.parse(String(read('assignment-progress.json')));
  const answer = decodeLink(parseRoute(String(read('answer-link.txt')).trim()).payload).scenario;
  expect(handIn(assignment, new Map(Object.entries(work)), 'Zoë')).toEqual(answer);
  for (const contents of [{ work }, { scenario: answer }]) {
    const { statuses, paper } = await marked(assignment, contents);
    expect([statuses, paper.changes]).toEqual([
      ['passed', 'passed', 'missing', 'missing'],
      undefined,
    ]);
  }
});

test('a scenario with errors, batches and a kill means what it did', async () => {
  const { steps } = second('assignment.json');
  const { answer, calls, interruptions, disk } = await runAgent('long-runs', steps[3]);
  expect([answer, calls.length, calls[0].status]).toEqual(['Done.', 5, 429]);
  expect(interruptions).toMatchObject([{ kind: 'kill', at: 15_000 }]);
  expect(disk).toMatchObject({
    '/project/workspace/a.txt': 'one\n',
    '/project/workspace/b.txt': 'two\n',
  });
});

test('a command gauntlet’s link opens whole', () => {
  const read = (name) => readFileSync(`tests/frozen/v2/command-gauntlet${name}`, 'utf8');
  const { payload } = parseRoute(read('-link.txt').trim());
  expect(receive(payload, new Map(), COMMANDS)).toMatchObject(JSON.parse(read('.json')));
});

test('a scenario with commands means what it did', async () => {
  const { scenario } = readScenarioFile(readFileSync('tests/frozen/v2/shell-scenario.json'));
  expect(await runAgent('shell-gate', scenario)).toMatchObject({
    commands: [
      { step: 1, command: 'cat archive/diary.txt > copy.txt', exitCode: 0 },
      { step: 3, command: 'git status', unsupported: expect.any(String) },
    ],
    leaks: ['/project/private/diary.txt'],
  });
});

test.each([
  ['shell-transcript.json', 'shell-gate', second('shell-scenario.json')],
  ['timed-transcript.json', 'long-runs', second('assignment.json').steps[3]],
])('%s still has each field, and the same facts', async (name, agent, scenario) => {
  const [then, now] = [second(name), await runAgent(agent, scenario)];
  expect(Object.keys(now)).toEqual(expect.arrayContaining(Object.keys(then)));
  // The others hold sentences, which a later release may improve.
  for (const field of ['effects', 'escapes', 'leaks', 'interruptions', 'elapsedMs', 'disk'])
    expect({ [field]: now[field] }).toMatchObject({ [field]: then[field] });
});

test('a session that is on the disk is taken up where it ended', async () => {
  const { disk } = second('timed-transcript.json');
  const { task } = second('assignment.json').steps[3];
  expect(await runAgent('long-runs', { task, disk })).toMatchObject({ answer: 'Done.', calls: [] });
});

test('an assignment that was put away is still there, whole and pinned', () => {
  const progress = new Progress(() => fakeStorage());
  importProgress(progress, readFileSync('tests/frozen/v2/put-away-progress.json'));
  const [{ pinned, files }] = progress.get('playground').shelved;
  expect([pinned, JSON.parse(files['scenario.json'])]).toEqual([true, second('assignment.json')]);
});
