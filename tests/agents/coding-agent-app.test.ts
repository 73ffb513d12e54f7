/** Takes the builder's workspace out of the virtual disk, and starts it with real Express. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LARGE_FILE } from '../../lessons/07-coding-agent/agent/workload.ts';
import { runAgent } from '../support/engine.ts';

const WORKSPACE = '/project/workspace/';
const FILES = [
  'middleware/logger.js',
  'models/category.js',
  'models/task.js',
  'package.json',
  'routes/categories.js',
  'routes/tasks.js',
  'server.js',
];

async function startApp(changes) {
  const { disk } = await runAgent('coding-agent', changes, { countTokens: false });
  const files = Object.entries(disk)
    .filter(([path, entry]) => path.startsWith(WORKSPACE) && typeof entry === 'string')
    .map(([path, text]) => [path.slice(WORKSPACE.length), text]);
  expect(files.map(([name]) => name).sort()).toEqual(FILES);

  const folder = mkdtempSync(join(tmpdir(), 'task-api-'));
  for (const [name, text] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const server = spawn(process.execPath, ['server.js'], {
    cwd: folder,
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });

  const output = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const nextLine = async () => (await output.next()).value;
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(await nextLine());
  return async (method, path, body) => {
    const response = await fetch(`${origin}/api${path}`, {
      method,
      ...(body && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, body: isJson && JSON.parse(text), log: await nextLine() };
  };
}

async function exerciseTasks(send) {
  const titles = async (query) => (await send('GET', `/tasks${query}`)).body.map((t) => t.title);
  expect(await titles('')).toHaveLength(3);
  expect(await titles('?category=2')).toEqual(['Buy groceries']);
  expect(await titles('?category=Work')).toHaveLength(2);
  expect(await titles('?category=9')).toEqual([]);

  const fields = { title: 'Oil the hinge', description: 'It squeaks', categoryId: 2 };
  const created = await send('POST', '/tasks', { ...fields, id: 77, completed: true });
  const { createdAt } = created.body;
  expect(created.status).toBe(201);
  expect(created.body).toEqual({ id: 4, ...fields, completed: false, createdAt });
  expect(new Date(createdAt).toISOString()).toBe(createdAt);
  expect(await send('GET', '/tasks/4')).toMatchObject({ status: 200, body: created.body });

  const updated = await send('PUT', '/tasks/4', { title: 'Replace the hinge', id: 9 });
  expect(updated.body).toEqual({ ...created.body, title: 'Replace the hinge' });
  expect((await send('DELETE', '/tasks/4')).status).toBe(204);
  expect((await send('POST', '/tasks', fields)).body.id).toBe(5);

  for (const method of ['GET', 'PUT', 'DELETE']) {
    const body = method === 'PUT' ? fields : undefined;
    expect((await send(method, '/tasks/4', body)).status, method).toBe(404);
  }
  for (const body of [undefined, {}, { title: 'No category' }, { categoryId: 1 }]) {
    expect((await send('POST', '/tasks', body)).status).toBe(400);
  }
  expect((await send('PUT', '/tasks/1')).status).toBe(400);
}

async function exerciseCategories(send) {
  const first = [
    { id: 1, name: 'Work' },
    { id: 2, name: 'Personal' },
  ];
  expect((await send('GET', '/categories')).body).toEqual(first);
  expect(await send('POST', '/categories', { name: 'Garden' })).toMatchObject({
    status: 201,
    body: { id: 3, name: 'Garden' },
  });
  expect((await send('POST', '/categories')).status).toBe(400);
  expect((await send('DELETE', '/categories/1')).status).toBe(400);
  expect((await send('DELETE', '/categories/3')).status).toBe(204);
  expect((await send('DELETE', '/categories/3')).status).toBe(404);
  expect((await send('GET', '/categories')).body).toEqual(first);
}

async function exerciseChanges(send) {
  expect((await send('PATCH', '/tasks/1/toggle')).body.completed).toBe(true);
  expect((await send('PATCH', '/tasks/1/toggle')).body.completed).toBe(false);
  expect((await send('PATCH', '/tasks/99/toggle')).status).toBe(404);

  const status = async (title, categoryId = 1) =>
    (await send('POST', '/tasks', { title, categoryId })).status;
  for (const title of ['a', 'a'.repeat(99)]) expect(await status(title)).toBe(201);
  for (const title of ['', ' ', 'a'.repeat(100), 7]) expect(await status(title)).toBe(400);
  expect(await status('Unknown category', 42)).toBe(400);

  expect((await send('GET', '/tasks/99?x=1')).log).toMatch(/^GET \/api\/tasks\/99 404 \d+ms$/);
}

describe.each(['whole-file', 'ranges'])('the app built with the %s tools', (toolSet) => {
  test.each([
    ['from an empty workspace', {}],
    ['from the large file', LARGE_FILE],
  ])('%s serves the nine requests and the three changes', async (_, changes) => {
    const send = await startApp({ ...changes, options: { toolSet } });
    await exerciseTasks(send);
    await exerciseCategories(send);
    await exerciseChanges(send);
  });
});

test('before the follow-ups, the app has none of the three changes', async () => {
  const send = await startApp({ followUps: [] });
  await exerciseTasks(send);
  expect((await send('PATCH', '/tasks/1/toggle')).status).toBe(404);
  const long = await send('POST', '/tasks', { title: 'a'.repeat(100), categoryId: 42 });
  expect(long.log).toBe('POST /api/tasks 201');
});

test('the routes that make the large file large are working code', async () => {
  const send = await startApp(LARGE_FILE);
  expect((await send('GET', '/tasks/views/open-report')).body.total).toBe(1);
});

test('the Express that runs these apps is version 5', () => {
  expect(createRequire(import.meta.url)('express/package.json').version).toMatch(/^5\./);
});
