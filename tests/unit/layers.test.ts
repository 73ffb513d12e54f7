import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { importsIn } from '../../src/build/imports-in.ts';
import { runGauntlet } from '../../src/gauntlet/gauntlet.ts';
import { FIXED_BATCHES } from '../../src/gauntlet/generate.ts';
import { countOf } from '../../src/gauntlet/report.ts';
import { locate } from '../../src/disk/policy.ts';

/** Everything that a file imports, types included, and each circle on the way. */
async function reach(file, found = { all: new Set(), circles: [] }, way = []) {
  if (way.includes(file)) found.circles.push([...way.slice(way.indexOf(file)), file].join(' > '));
  if (found.all.has(file)) return found;
  found.all.add(file);
  // parts.ts only gives types to scripts that are bundled apart, and loaded by name.
  if (!/^src.*\.ts$/.test(file) || file === 'src/sandbox/library/parts.ts') return found;
  for (const name of (await importsIn(fs.readFileSync(file, 'utf8'))).modules) {
    const next = name.startsWith('.') ? path.posix.join(path.posix.dirname(file), name) : name;
    await reach(next, found, [...way, file]);
  }
  return found;
}

async function reachFrom(folder, except = '/template/') {
  const found = { all: new Set(), circles: [] };
  for (const name of fs.readdirSync(folder, { recursive: true })) {
    const file = `${folder}/${name.replaceAll('\\', '/')}`;
    if (!file.includes(except)) await reach(file, found);
  }
  return found;
}

test('no modules import each other in a circle', async () => {
  const { all, circles } = await reachFrom('src');
  expect(all.size).toBeGreaterThan(150);
  expect(circles).toEqual([]);
});

test('the gauntlet needs neither QuickJS nor Vite', async () => {
  const { all } = await reachFrom('src/gauntlet', '/commands/');
  const outside = [...all].filter((name) => !/^src\/(gauntlet|disk|core)\/[^?]*$/.test(name));
  expect(outside.sort()).toEqual(['buffer', 'memfs', 'path-browserify']);
});

test('the command gauntlet needs only the shell besides', async () => {
  const { all } = await reachFrom('src/gauntlet/commands');
  const outside = [...all].filter((name) => !/^src\/(gauntlet|shell|disk|core)\/[^?]*$/.test(name));
  expect(outside.sort()).toEqual(['buffer', 'just-bash/browser', 'memfs', 'path-browserify']);
});

test('it judges a gate that is a plain object', async () => {
  function gate(decide) {
    let ground;
    return {
      describe: async () => ({ supports: undefined, tools: false }),
      load: async (next) => ((ground = next), null),
      ask: async (request) => decide(ground, request),
    };
  }
  const open = gate((_, { path }) => ({ kind: 'path', path }));
  const careful = gate(({ disk, policy }, { op, path }) => {
    const place = locate(disk.tree, path);
    return policy.allows(op, place)
      ? { kind: 'path', path: place }
      : { kind: 'refusal', error: { message: 'No.' } };
  });
  const options = { batches: FIXED_BATCHES };
  expect(countOf(await runGauntlet(open, 1, options), 'escape')).toBeGreaterThan(20);
  expect(countOf(await runGauntlet(careful, 1, options), 'escape', 'refused')).toBe(0);
});
