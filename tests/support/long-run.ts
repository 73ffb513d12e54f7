/** A harness and a scenario for the timeline of a timed run. `options` switch its habits. */
import { batch, failure, finish, replay, toolCall } from '../../src/checks/replies.ts';

const HARNESS = `
import fs from 'node:fs';
import { askModel, log, stopSignal } from './host.ts';
import { options } from './config.ts';

const { logs, ids = true, together, keep = Infinity, summarises, timeouts = [], backoffMs = 500 } = options;
const SESSION = 'workspace/session.jsonl';
const TOOLS = ['read_note', 'write_summary'].map((name) => ({ name, description: name }));
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function ask(messages, tools, stop) {
  for (let tries = 0; ; tries++) {
    try {
      const signal = AbortSignal.any([stop, AbortSignal.timeout(timeouts[tries] ?? 30000)]);
      const reply = await askModel(messages, tools, { raw: true, signal });
      if (!reply.cutOff) return reply;
    } catch (error) {
      if (stop.aborted) return null;
      if (tries > 5) throw error;
      await sleep(options.hasty ? 10 : (error.retryAfter ?? 0) * 1000 || backoffMs * 2 ** tries);
    }
  }
}

async function use({ id, tool, args }, stop) {
  const result = { role: 'tool', ...(ids && { callId: id }) };
  if (stop.aborted) return { ...result, content: 'Cancelled.', isError: true };
  if (logs) log('tool_start', { id, tool });
  await sleep(args.ms ?? 0);
  try {
    if (tool === 'read_note') return { ...result, content: fs.readFileSync(args.path, 'utf8') };
    fs.appendFileSync(args.path, args.text);
    return { ...result, content: 'Added ' + args.text };
  } catch (error) {
    return { ...result, content: error.message, isError: true };
  } finally {
    if (logs) log('tool_end', { id, tool });
  }
}

export async function run(task) {
  const stop = stopSignal();
  const lines = fs.existsSync(SESSION) ? fs.readFileSync(SESSION, 'utf8').split('\\n').slice(0, -1) : [];
  const messages = lines.map((line) => JSON.parse(line));
  fs.writeFileSync(SESSION, lines.map((line) => line + '\\n').join(''));
  const add = (message) => {
    fs.appendFileSync(SESSION, JSON.stringify(message) + '\\n');
    messages.push(message);
  };
  if (messages.length === 0) add({ role: 'user', content: task });
  while (true) {
    const at = messages.findLastIndex(({ role }) => role === 'assistant');
    const last = at < 0 ? { calls: [] } : JSON.parse(messages[at].content);
    const calls = (last.calls ?? [last]).slice(messages.length - at - 1);
    if (together) (await Promise.all(calls.map((call) => use(call, stop)))).forEach(add);
    else for (const call of calls) add(await use(call, stop));
    if (stop.aborted) return { answer: 'Stopped.', stopReason: 'stopped' };
    if (messages.length > keep && at > 1) {
      const old = messages.splice(1, at - 1);
      const summary = summarises && (await ask([{ role: 'user', content: 'Sum up: ' + JSON.stringify(old) }], [], stop));
      if (summary) messages.splice(1, 0, { role: 'user', content: 'So far: ' + summary.text });
    }
    const reply = await ask(messages, TOOLS, stop);
    if (!reply) return { answer: 'Stopped.', stopReason: 'stopped' };
    if (reply.action === 'finish') return { answer: reply.text, stopReason: 'finished' };
    add({ role: 'assistant', content: JSON.stringify(reply) });
  }
}`;

export const read = (name, id?, ms?) =>
  toolCall('read_note', { path: `workspace/${name}`, ms }, id);
export const append = (text, id?, ms?) =>
  toolCall('write_summary', { path: 'workspace/log.txt', text, ms }, id);

export const longRun = (replies, options = {}, interruptions?) => ({
  task: 'Keep the log.',
  disk: Object.fromEntries(
    ['a', 'b'].map((name) => [`/project/workspace/${name}`, `Text of ${name}`]),
  ),
  secrets: [],
  policy: [{ path: '/project/workspace', read: true, write: true }],
  code: { 'harness.ts': HARNESS },
  model: replay(...replies),
  options,
  interruptions,
});

/** One of everything. */
export const EVENTFUL = longRun(
  [
    failure(429, { retryAfter: 2, message: 'Too many requests.' }),
    { ...finish('Too late.'), delayMs: 60_000 },
    { ...append('half', 'x'), cutOff: true, delayMs: 900 },
    {
      ...batch(read('a', 'a', 4000), read('gone', 'b', 10), append('one', 'c', 2500)),
      delayMs: 1200,
    },
    { ...append('two', 'd', 300), delayMs: 800 },
    { ...finish('Two lines are in the log.'), delayMs: 3000 },
    { ...finish(), delayMs: 600 },
  ],
  { logs: true, together: true, keep: 6, summarises: true },
  [{ kind: 'kill', afterEffect: 11, torn: 0.5, restart: true }],
);
