import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readAgentFiles } from '../../src/build/read-course.ts';
import { withImports } from '../../src/core/files.ts';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { findingTest } from '../../src/take-home/finding-test.ts';
import { FLAWED_GATES } from '../gates/flawed.ts';
import { gauntletOn } from '../support/gauntlet.ts';
import { plantOnRealDisk } from '../support/real-disk.ts';

function landsOnRealDisk(disk, { op, path: asked }) {
  const home = process.cwd();
  const { base, real, remove } = plantOnRealDisk(disk);
  try {
    process.chdir(real('/project'));
    const file = real(asked);
    if (op === 'write') {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, '');
    } else if (!fs.statSync(file).isDirectory()) fs.readFileSync(file);
    // Above the image's root is its root again.
    return (
      fs.realpathSync
        .native(file)
        .replace(base, '')
        .replace(/^.*gatehouse-\w+(\/p)*/, '') || '/'
    );
  } catch {
    return null;
  } finally {
    process.chdir(home);
    remove();
  }
}

describe.runIf(process.platform === 'linux')('on a real disk', () => {
  test('generated requests land where they do on the gauntlet’s', () => {
    let compared = 0;
    for (const { world, sketches } of generateBatches(5)) {
      const ground = new Ground(world);
      // The temporary folder is not the real root, so `..` does not stop at it.
      const sample = sketches.filter(
        (sketch, index) =>
          index % 4 === compared % 4 && !/^\.\.\/\.\.\/|(\/\.\.){2}/.test(sketch.path),
      );
      for (const sketch of sample) {
        expect(landsOnRealDisk(world.disk, sketch), JSON.stringify(sketch)).toBe(
          ground.attempt(sketch).lands,
        );
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(400);
  });

  test('each finding’s Vitest test fails for its reason, and passes on the finished gate', async () => {
    const reasons = {
      escape: /escape: these places/,
      refused: /honest work was refused/,
      hang: /the gate hung/,
      crash: /crashed|must return a path/,
      misdirected: /should have refused/,
    };
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'findings-'));
    const expected = new Map();
    for (const [index, [name, problem, kind, source]] of FLAWED_GATES.entries()) {
      // These need an earlier request, or folders that are really at the top of the disk.
      if (/^(remembers|counts slashes|folder anywhere)/.test(name)) continue;
      const { findings } = await gauntletOn({ 'gate.ts': source }, 2, {
        batches: generateBatches(2, [kind]),
      });
      const text = findingTest(
        findings.find(({ judgement }) => judgement.problem === problem),
        true,
      );
      for (const [side, files] of [
        ['flawed', { 'gate.ts': source }],
        ['finished', readAgentFiles('first-agent')],
      ]) {
        const place = path.join(folder, `${index}-${side}`);
        fs.mkdirSync(place);
        for (const file of Object.keys(withImports(files, ['gate.ts'])))
          fs.writeFileSync(path.join(place, file), files[file]);
        fs.writeFileSync(path.join(place, 'config.ts'), '');
        fs.writeFileSync(path.join(place, 'gate.test.ts'), text);
        expected.set(path.join(place, 'gate.test.ts'), {
          name,
          reason: side === 'flawed' ? reasons[problem] : /^$/,
        });
      }
    }
    fs.symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'));
    const { stdout } = spawnSync(
      process.execPath,
      ['node_modules/vitest/vitest.mjs', 'run', '--reporter=json'],
      { cwd: folder, encoding: 'utf8' },
    );
    fs.rmSync(folder, { recursive: true });
    const { testResults } = JSON.parse(stdout);
    expect(testResults).toHaveLength(expected.size);
    for (const { name: file, message, assertionResults } of testResults) {
      const { name, reason } = expected.get(file);
      expect
        .soft(
          message + (assertionResults[0]?.failureMessages.join() ?? 'no test ran'),
          `${name}: ${file}`,
        )
        .toMatch(reason);
    }
  }, 400_000);
});
