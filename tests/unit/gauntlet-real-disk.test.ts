import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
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
});
