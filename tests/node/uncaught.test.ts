import { describe, expect, test } from 'vitest';
import { fileInSandbox, fileOnNode } from './whole-file.ts';

const HEAD = `import fs from 'node:fs/promises'; const pause = () => new Promise((go) => setTimeout(go, 100));\n`;

describe.runIf(process.platform === 'linux')('an error that nothing takes', () => {
  test.each([
    [`try { fs.readFile('gone'); } catch {}`, 'ENOENT'],
    [`Promise.reject(new Error('dropped'));`, 'dropped'],
    [
      `const late = Promise.reject(new Error('too late')); await pause(); late.catch(() => {});`,
      'too late',
    ],
    [`queueMicrotask(() => { throw new Error('queued'); });`, 'queued'],
  ])('ends the run, as on Node: %s', async (source, message) => {
    expect(fileOnNode(HEAD + source).stderr).toContain(message);
    const { error } = await fileInSandbox(HEAD + source);
    expect(error).toMatchObject({ message: expect.stringContaining(message), line: 2 });
  });

  test.each([
    `try { await fs.readFile('gone'); } catch {}`,
    `await Promise.race([pause(), fs.readFile('gone'), fs.stat('gone')]).catch(() => {});`,
    `await Promise.any([Promise.reject(1), 2]); await Promise.allSettled([fs.rm('gone')]);`,
    `await new Promise((resolve) => resolve(Promise.reject(1))).catch(() => {});`,
    `async function* all() { yield Promise.reject(1); } await all().next().catch(() => {});`,
    `try { for await (const each of [Promise.reject(1)]); } catch {}`,
  ])('is not reported when something does: %s', async (source) => {
    expect(fileOnNode(`${HEAD}${source} await pause();`).status).toBe(0);
    expect((await fileInSandbox(`${HEAD}${source} await pause();`)).error).toBeUndefined();
  });
});
