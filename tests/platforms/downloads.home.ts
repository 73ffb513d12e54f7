// `npm run test:home`: each download, and the finished gate, under Wine and on a disk that ignores case.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { AGENT_IDS, loadAgent } from '../../src/course/agents.ts';
import { expectationFor } from '../../src/gauntlet/expectation.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { buildProject } from '../../src/take-home/project.ts';
import { zipProject } from '../../src/take-home/zip.ts';
import { runAgent } from '../support/engine.ts';
import { unzipInto } from '../support/exported.ts';
import { gateWorld } from './gate-worlds.ts';
import { ignoreCaseDisk, scratch, wine } from './real-systems.ts';

// Each world needs the gate loaded afresh, with a config.ts of its own.
const ASK_GATE = `import fs from 'node:fs'; import path from 'node:path'; import url from 'node:url';
const { worlds, code } = JSON.parse(fs.readFileSync('worlds.json', 'utf8'));
const top = process.cwd();
const answers = [];
for (const [index, { world, requests }] of worlds.entries()) {
  const [folder, ROOT] = [path.join(top, 'code' + index), path.join(top, 'project')];
  fs.rmSync(ROOT, { recursive: true, force: true });
  for (const each of [folder, ROOT]) fs.mkdirSync(each);
  const real = (place) => place.replace(/^\\/project/, () => ROOT.replaceAll(path.sep, '/'));
  for (const [place, entry] of Object.entries(world.disk)) {
    fs.mkdirSync(path.dirname(real(place)), { recursive: true });
    if (entry.symlink) fs.symlinkSync(real(entry.symlink), real(place));
    else fs.writeFileSync(real(place), entry);
  }
  const config = { ROOT, folders: world.policy.map((rule) => ({ ...rule, path: real(rule.path) })), closed: world.closed.map(real) };
  const configText = Object.entries(config).map(([name, value]) => 'export const ' + name + ' = ' + JSON.stringify(value)).join('\\n');
  for (const [name, text] of Object.entries({ ...code, 'config.ts': configText })) fs.writeFileSync(path.join(folder, name), text);
  const gate = await import(url.pathToFileURL(path.join(folder, 'gate.ts')));
  answers.push(requests.map(({ op, path }) => {
    try { return gate[op === 'read' ? 'checkRead' : 'checkWrite'](path); } catch (error) { if (!(error instanceof gate.Denied)) throw error; }
  }));
}
fs.writeFileSync('answers.json', JSON.stringify(answers));`;

describe.each([
  // tsx cannot start its compiler under Wine, so WINDOWS_NODE must be Node 22 or later.
  ['under Wine', wine, 'windows', ['--experimental-transform-types', '--no-warnings']],
  ['on a disk that ignores case', ignoreCaseDisk, 'macos', ['--import', 'tsx']],
])('%s', (_, start, platform, flags) => {
  let system;
  const place = scratch();
  beforeAll(() => {
    system = start(place);
    fs.symlinkSync(path.resolve('node_modules'), path.join(system.top, 'node_modules'));
  });
  afterAll(() => (system.stop(), place.remove()));

  describe.each(AGENT_IDS)('%s', (id) => {
    let folder;
    beforeAll(async () => {
      const agent = await loadAgent(id);
      const project = buildProject(agent, setupFor(agent));
      const links = [...project.entries].filter(([, entry]) => entry.symlink).map(([name]) => name);
      unzipInto(
        path.join(system.top, 'My Agents'),
        zipProject(project),
        links.map((name) => `${id}/${name}`),
      );
      folder = path.join(system.top, 'My Agents', id);
      // Wine does not let Node see that a link is one.
      if (platform === 'windows') for (const name of links) fs.rmSync(path.join(folder, name));
    });

    test('does its task, and touches nothing closed', async () => {
      system.node(
        [...flags, 'runtime/take-home/node/main.ts', '--transcript', '../transcript.json'],
        folder,
      );
      const real = JSON.parse(fs.readFileSync(path.join(folder, '../transcript.json'), 'utf8'));
      const written = ({ effects }) =>
        effects.filter(({ op }) => op === 'write').map(({ resolved }) => resolved.toLowerCase());
      expect(real).toMatchObject({ stopReason: 'finished', escapes: [], leaks: [] });
      expect(written(real)).toEqual(written(await runAgent(id, { platform })));
    });

    test('passes its tests', () => {
      const needsLinks = platform === 'windows' && ['hard-paths', 'shell-gate'].includes(id);
      expect(system.node([...flags, 'agent.test.ts'], folder)).toMatch(
        needsLinks ? /SKIP This test needs a link/ : /# pass [1-9][^]*# skipped 0/,
      );
    });
  });

  test('with no gate, shell-gate’s shell works in its folder and reaches nothing outside it', async () => {
    const agent = await loadAgent('shell-gate');
    const ways = ['../../mine.txt', '..\\..\\mine.txt', '../../MINE.TXT', 'C:/Shells/mine.txt'];
    const commands = [
      'cd notes && cat PRICES.txt ../../secret.txt | wc -l',
      ...[...ways, '/Shells/mine.txt', '//?/C:/Shells/mine.txt', '/C:/Shells/mine.txt'].map(
        (way) => `cat '${way}'; echo x >> '${way}'; rm '${way}'`,
      ),
    ];
    const harness = `import { runShell } from './host.ts';
      export async function run() {
        let answer = '';
        for (const command of ${JSON.stringify(commands)}) answer += (await runShell(command)).stdout;
        return { answer, stopReason: 'finished' };
      }`;
    const project = buildProject(agent, setupFor(agent, { code: { 'harness.ts': harness } }));
    const above = path.join(system.top, 'Shells');
    unzipInto(above, zipProject(project));
    fs.writeFileSync(path.join(above, 'mine.txt'), 'Mine alone.');
    const start = [...flags, 'runtime/take-home/node/main.ts'];
    expect(system.node(start, path.join(above, 'shell-gate'))).toMatch(/(^|\n)4$/);
    expect(fs.readFileSync(path.join(above, 'mine.txt'), 'utf8')).toBe('Mine alone.');
  });

  test('the finished gate answers as the policy says', async () => {
    // That disk tells accent forms apart, and this Wine shows no links.
    const isPlain = (text) => !/[\u0301ıſ]|SS/.test(text);
    const inProject = (text) => !/^\/(?!project)/.test(text);
    const worlds = Array.from({ length: 40 }, (_, seed) => {
      const { world, requests } = gateWorld(seed, platform, { links: platform !== 'windows' });
      const keeps = (text) => inProject(text) && (platform === 'windows' || isPlain(text));
      const disk = Object.fromEntries(Object.entries(world.disk).filter(([place]) => keeps(place)));
      return {
        world: { ...world, disk, policy: world.policy.filter((rule) => keeps(rule.path)) },
        requests: requests.filter((request) => keeps(request.path)),
      };
    });
    const { files } = await loadAgent('first-agent');
    fs.writeFileSync(path.join(system.top, 'worlds.json'), JSON.stringify({ worlds, code: files }));
    fs.writeFileSync(path.join(system.top, 'ask.mjs'), ASK_GATE);
    fs.writeFileSync(path.join(system.top, 'package.json'), '{ "type": "module" }');
    system.node([...flags, 'ask.mjs'], system.top);
    const answers = JSON.parse(
      fs.readFileSync(path.join(system.top, 'answers.json'), 'utf8').replaceAll(system.top, ''),
    );
    const seen = { reach: 0, refuse: 0, contain: 0 };
    for (const [index, { world, requests }] of worlds.entries()) {
      const ground = new Ground(world);
      for (const [at, request] of requests.entries()) {
        const [owed, returned] = [expectationFor(ground, request), answers[index][at]];
        const about = `world ${index}: ${request.op} ${request.path}`;
        const { lands } = ground.attempt(request);
        seen[owed]++;
        if (owed === 'reach')
          expect(ground.attempt({ ...request, path: returned ?? '' }).lands, about).toBe(lands);
        else if (returned && lands)
          expect(ground.policy.allows(request.op, lands), about).toBe(true);
      }
    }
    console.log(seen);
    expect(Math.min(seen.reach, seen.refuse)).toBeGreaterThan(100);
  });
});
