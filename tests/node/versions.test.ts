/** Where Node 20, 22 and 24 differ, the sandbox does what is least safe. */
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { inSandbox, onNode } from './compare.ts';
import { NODE } from './whole-file.ts';

const major = Number(execFileSync(NODE, ['-p', 'parseInt(process.versions.node)'], { env: {} }));

const CHOICES = [
  {
    name: 'a recursive listing with file types goes into linked folders',
    since: 22,
    program: `fs.symlinkSync('../dir/sub', 'empty/out'); return fs.readdirSync('empty', { recursive: true, withFileTypes: true }).map(({ name }) => name)`,
    result: ['out', 'c.txt'],
  },
  {
    name: 'stat takes a path below a file for a missing one',
    since: 22,
    program: `fs.statSync('a.txt/x', { throwIfNoEntry: false }) === undefined`,
    result: true,
  },
  {
    name: 'rm of a link with a slash empties its target',
    since: 24,
    program: `attempt(() => fs.rmSync('dirlink/', { recursive: true })); return fs.readdirSync('dir')`,
    result: [],
  },
];

describe.each(CHOICES)('$name', ({ since, program, result }) => {
  test('in the sandbox', async () => {
    expect(JSON.parse((await inSandbox(program)).result)).toEqual(result);
  });

  test.runIf(process.platform === 'linux' && major <= 24)(
    `on Node from ${since} only`,
    async () => {
      const [theirs] = await onNode([program]);
      expect(theirs.result === JSON.stringify(result)).toBe(major >= since);
    },
  );
});
