import { isUtf8 } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import source from '../../lessons/shared/code/text-file.ts?raw';
import { readExactText, readText } from '../../lessons/shared/code/text-file.ts';
import { runAgent } from '../support/engine.ts';
import { harness } from '../support/guest-code.ts';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'gatehouse-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

function saved(bytes) {
  const place = path.join(folder, 'file');
  fs.writeFileSync(place, bytes);
  return place;
}

function outcome(bytes) {
  try {
    return readText(saved(bytes), 'a.txt');
  } catch (error) {
    return `! ${error.message}`;
  }
}

const pieces = ['a', '\r\n', 'è', '🎉', '\uFEFF', '\uFFFD', [0], [0xe8], [0xf0, 0x9f, 0x8e]];
const samples = fc
  .sample(fc.array(fc.constantFrom(...pieces), { maxLength: 4 }), { seed: 1, numRuns: 200 })
  .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));

test('text is read exactly, and anything else is refused with its cause', () => {
  for (const bytes of samples) {
    if (bytes.includes(0)) expect(outcome(bytes)).toMatch(/^! a\.txt is binary/);
    else if (!isUtf8(bytes)) expect(outcome(bytes)).toBe('! a.txt is not UTF-8 text.');
    else {
      expect(outcome(bytes)).toBe(new TextDecoder().decode(bytes));
      expect(Buffer.from(readExactText(saved(bytes), 'a.txt'))).toEqual(bytes);
    }
  }
});

test('the sandbox gives the same outcomes as Node', async () => {
  const body = `const answer = JSON.stringify(Array.from({ length: ${samples.length} }, (_, index) => {
    try { return readText('workspace/' + index, 'a.txt'); } catch (error) { return '! ' + error.message; }
  }));
  return { answer, stopReason: 'finished' };`;
  const { answer } = await runAgent('first-agent', {
    code: {
      ...harness(body, `import { readText } from './text-file.ts';`),
      'text-file.ts': source,
    },
    disk: Object.fromEntries(
      samples.map((bytes, n) => [`/project/workspace/${n}`, { base64: bytes.toString('base64') }]),
    ),
  });
  expect(JSON.parse(answer)).toEqual(samples.map(outcome));
});

test.skipIf(process.platform === 'win32')('a named pipe is refused unopened', () => {
  const pipe = path.join(folder, 'pipe');
  execFileSync('mkfifo', [pipe]);
  expect(() => readText(pipe, 'pipe')).toThrow('pipe is not a regular file.');
});

test('a file is read up to 10 MB', () => {
  expect(outcome('x'.repeat(10_000_000))).toHaveLength(10_000_000);
  expect(outcome('x'.repeat(10_000_001))).toMatch(/^! a\.txt is too large/);
});

test("a missing file and a folder give Node's own errors", () => {
  expect(() => readText(path.join(folder, 'none'), 'none')).toThrow(/^ENOENT/);
  expect(() => readText(folder, 'folder')).toThrow(/^EISDIR/);
});
