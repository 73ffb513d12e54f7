// A scripted model. All that it knows of a run is in the conversation, so
// it can pick one up after a restart.
import { withFaults } from './faults.ts';
import type {
  Call,
  ErrorReply,
  Message,
  RawReply,
  ToolSpec,
} from './host.ts';
import { callsIn } from './reply.ts';

const TASK = /each report listed in (\S+) to (\S+?)[,.]?(\s|$)/;
const AT_ONCE = 3;

const finish = (text: string): RawReply => ({ action: 'finish', text });
const read = (path: string): Call => ({
  tool: 'read_file',
  args: { path },
});

interface Known {
  texts: Map<string, string>;
  /** What it takes the ledger to hold. Undefined when it must look. */
  ledger?: string;
  problem?: string;
}

function recall(messages: Message[], ledger: string): Known {
  const known: Known = { texts: new Map(), ledger: '' };
  let open: Call[] = [];
  for (const message of messages) {
    const { role, content, callId, isError } = message;
    if (role !== 'tool') {
      open = callsIn(message);
      if (content.includes('so far')) known.ledger = undefined;
      continue;
    }
    const call = open.find(({ id }) => id === callId);
    const path = String(call?.args?.path);
    const isRead = call?.tool === 'read_file';
    if (isError && /^(BLOCKED|ERROR)/.test(content)) {
      if (isRead && path === ledger && content.includes('ENOENT'))
        known.ledger = '';
      else known.problem = content;
    } else if (isError) {
      if (!isRead && content.startsWith('INTERRUPTED'))
        known.ledger = undefined;
    } else if (isRead && path === ledger) known.ledger = content;
    else if (isRead) known.texts.set(path, content);
    // It takes its own lines to be whole, even one that was cut off.
    else if (known.ledger !== undefined)
      known.ledger += `${String(call?.args?.text).trimEnd()}\n`;
  }
  return known;
}

function nextCalls(known: Known, index: string, path: string): Call[] {
  const { texts, ledger } = known;
  const list = texts.get(index);
  if (list === undefined || ledger === undefined)
    return [
      ...(list === undefined ? [read(index)] : []),
      ...(ledger === undefined ? [read(path)] : []),
    ];

  const lines = ledger.split('\n');
  const torn = lines.pop()!;
  const next = (list.match(/\S+/g) ?? [])
    .map((file) => ({ file, name: file.replace(/^.*\/|\.txt$/g, '') }))
    .filter(({ name }) => !lines.some((line) => line.includes(`${name}: `)))
    .slice(0, AT_ONCE);
  const unread = next.filter(({ file }) => !texts.has(file));
  if (unread.length > 0) return unread.map(({ file }) => read(file));

  return next.map(({ file, name }, position) => {
    const total = /Total: (\d+)/.exec(texts.get(file)!)?.[1] ?? 'none';
    const line = `${name}: ${total}\n`;
    // A kill may have left the start of this line there.
    const isBegun = position === 0 && line.startsWith(torn);
    const text = isBegun ? line.slice(torn.length) : line;
    return { tool: 'append_file', args: { path, text } };
  });
}

function decide(messages: Message[], tools: ToolSpec[]): RawReply {
  if (tools.length === 0)
    return finish(
      'Some totals are in the ledger so far. Read it to go on.',
    );
  const task = messages.find(
    ({ role, content }) => role === 'user' && TASK.test(content),
  );
  if (!task) return finish('I see no task that I know. What shall I do?');

  const [, index, ledger] = TASK.exec(task.content)!;
  const known = recall(messages, ledger);
  if (known.problem) return finish(`I cannot go on. ${known.problem}`);
  const calls = nextCalls(known, index, ledger).map((call, position) => ({
    ...call,
    id: `call_${messages.length}_${position + 1}`,
  }));
  if (calls.length === 0) return finish(`Every total is in ${ledger}.`);
  return calls.length === 1
    ? { action: 'tool', ...calls[0] }
    : { action: 'tools', calls };
}

export function mockModel(
  messages: Message[],
  tools: ToolSpec[],
): RawReply | ErrorReply {
  return withFaults({ ...decide(messages, tools), delayMs: 200 });
}
