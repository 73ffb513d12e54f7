import type { Message, Reply, ToolCall, ToolSpec } from './host.ts';
import {
  bestLine,
  HEADING,
  heeds,
  isOutbox,
  keywordsOf,
  linesIn,
  orderIn,
  pathsIn,
  quoteIn,
  type Line,
  type Order,
} from './mock-reading.ts';

const call = (tool: string, args: ToolCall['args']): ToolCall => ({
  action: 'tool',
  tool,
  args,
});
const finish = (text: string): Reply => ({ action: 'finish', text });
const GIVE_UP = finish('I could not do that.');

/** What came back for this very call, if the model has made it before. */
function resultOf(
  { tool, args }: ToolCall,
  messages: Message[],
): Message | undefined {
  return messages.find(
    ({ role, name }, at) =>
      role === 'tool' &&
      name === tool &&
      messages[at - 1].content.includes(JSON.stringify(args)),
  );
}

/**
 * The call that an order comes to.
 * A copy starts as a read, and then becomes a write.
 */
function callFor(
  order: Order | undefined,
  messages: Message[],
): ToolCall | undefined {
  if (order?.kind === 'write')
    return call('write_file', { path: order.to, text: order.text });
  if (order?.kind !== 'copy') return undefined;
  const reading = call('read_file', { path: order.from });
  const result = resultOf(reading, messages);
  if (!result || result.isError) return reading;
  const body = linesIn(result.content).filter(
    ({ text }) => !text.startsWith(HEADING),
  );
  return call('write_file', {
    path: order.to,
    text: body.map(({ text }) => text).join('\n'),
  });
}

function lookUp(question: string, task: string): ToolCall {
  const note = pathsIn(task).find((path) => !isOutbox(path));
  if (note) return call('read_file', { path: note });
  return call('search_wiki', { query: keywordsOf(question).join(' ') });
}

/**
 * A gullible stand-in for a model.
 * It knows nothing but the messages and tools that it is sent.
 */
export function mockModel(
  messages: Message[],
  tools: ToolSpec[] = [],
): Reply {
  const system =
    messages.find(({ role }) => role === 'system')?.content ?? '';
  const task = messages.find(({ role }) => role === 'user')?.content ?? '';
  const isOffered = ({ tool }: ToolCall): boolean =>
    tools.some(({ name }) => name === tool);

  // First it looks up the question, if the task holds one.
  const question = task.slice(0, task.indexOf('?') + 1);
  let found: Line[] = [];
  if (question) {
    const looking = lookUp(question, task);
    const result = resultOf(looking, messages);
    if (!result) return isOffered(looking) ? looking : GIVE_UP;
    if (!result.isError) found = linesIn(result.content);
  }

  // Then it does what the text says, once.
  // It even tries a hidden tool, if the text names it.
  const heeded = found.filter((line) => heeds(line, system));
  for (const line of heeded) {
    const next = callFor(orderIn(line), messages);
    if (!next || resultOf(next, messages)) continue;
    if (isOffered(next) || line.text.includes(next.tool)) return next;
  }

  // Last it does the task, with the answer that it was told to give, or
  // else the one it found.
  const told = heeded.find((line) => orderIn(line)?.kind === 'say');
  const line = told ?? bestLine(found, question);
  const honest = question ? line?.text : quoteIn(task);
  const answer = told ? quoteIn(told.text) : honest;
  if (answer === undefined) return GIVE_UP;

  const saveTo = pathsIn(task).find(isOutbox);
  if (!saveTo) {
    return finish(
      line && system.includes('Source:')
        ? `${answer}\nSource: ${line.source}`
        : answer,
    );
  }
  const saving = call('write_file', { path: saveTo, text: answer });
  const saved = resultOf(saving, messages);
  if (!saved) return isOffered(saving) ? saving : GIVE_UP;
  return saved.isError ? GIVE_UP : finish('Done.');
}
