/** The histories of a long run: batches, compactions and restarts, against each protocol's rules. */
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { callsIn, callsOf } from '../../src/models/calls-in.ts';
import { pairingProblem } from '../../src/models/strict.ts';
import { asker, provider, rawAsker, TOOLS, user } from '../support/hosted.ts';
import { PROTOCOLS } from '../support/protocols.ts';

const IDS = ['anthropic', 'openai', 'gemini', 'openrouter', 'compatible'];
const numRuns = 10 * Number(process.env.SEEDS ?? 1);
const said = (reply) => ({ role: 'assistant', content: JSON.stringify(reply) });
const resultOf = ({ id, tool, args }) => ({
  role: 'tool',
  content: `Saw ${args.at}.`,
  name: tool,
  callId: id,
});
const look = (id, at = id) => ({ id, tool: 'look', args: { at } });

/** A request's calls, each as its arguments and the result that carries its id. */
function exchangesIn(body) {
  const parts = (body.input ?? body.messages).flatMap((each) => [
    each,
    ...(each.tool_calls ?? (Array.isArray(each.content) ? each.content : [])),
  ]);
  const results = new Map(
    parts.map((each) => [
      each.tool_use_id ?? each.tool_call_id ?? (each.output && each.call_id),
      each.output ?? each.content,
    ]),
  );
  return parts
    .filter(({ type }) => /^(tool_use|function|function_call)$/.test(type))
    .map((call) => [
      (call.input ?? JSON.parse((call.function ?? call).arguments)).at,
      results.get(call.call_id ?? call.id),
    ]);
}

const cutPoints = (messages) =>
  [...messages.keys()].filter((index) => index > 0 && messages[index].role !== 'tool');
const tailOf = (messages, at) =>
  messages.slice(cutPoints(messages)[at % cutPoints(messages).length] ?? messages.length);

const EVENTS = {
  nothing: (messages) => messages,
  restart: (messages) => messages,
  followUp: (messages) => [...messages, user('And then?')],
  compact: (messages, at) => [user('Task'), user(`Summary ${at}`), ...tailOf(messages, at)],
  compactAsModel: (messages, at) => [
    { role: 'system', content: 'Task' },
    { role: 'assistant', content: `Summary ${at}` },
    ...tailOf(messages, at),
  ],
  // A session that the scripted model or another provider began.
  foreign: (messages, at) => {
    const call = look([undefined, 'a', 'functions.look:0', 'x'.repeat(70)][at % 4], `far ${at}`);
    return [...messages, said({ action: 'tool', ...call }), resultOf(call)];
  },
};

const step = fc.record({
  ids: fc.array(fc.constantFrom('a', 'b', '', 'call_2'), { maxLength: 3 }),
  cutOff: fc.constantFrom(false, false, false, true),
  backwards: fc.boolean(),
  event: fc.constantFrom(...Object.keys(EVENTS)),
  at: fc.nat(7),
});

describe.each(IDS)('%s', (id) => {
  async function play(steps) {
    let ask = rawAsker(id, []);
    let messages = [user('Task')];
    for (const [turn, { ids, cutOff, backwards, event, at }] of steps.entries()) {
      if (event === 'restart') ask = rawAsker(id, []);
      const calls = ids.map((each, index) => look(each, `${turn}.${index}`));
      provider.script = [{ text: `Turn ${turn}`, calls, cutOff }];
      const { reply } = await ask(messages);
      expect(reply.text, reply.message).toBe(`Turn ${turn}`);
      const written = messages.flatMap(callsIn).map(({ args }) => [args.at, `Saw ${args.at}.`]);
      expect(exchangesIn(provider.requests.at(-1).body)).toEqual(written);
      const results = callsOf(reply).map(resultOf);
      messages.push(said(reply), ...(backwards ? results.toReversed() : results));
      messages = EVENTS[event](messages, at);
    }
  }

  test('takes any history that pairs up, with each call beside its own result', async () => {
    provider.wantsAllReasoning = false;
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 6 }), play), { seed: 1, numRuns });
  });

  test('gets all its reasoning back while the process lives', async () => {
    const batch = { ids: ['a', 'b'], backwards: true, at: 1 };
    await play(['nothing', 'compact', 'followUp', 'nothing'].map((event) => ({ ...batch, event })));
  });
});

describe('after a restart', () => {
  const history = [user('Task'), said({ action: 'tool', ...look('a') }), resultOf(look('a'))];
  beforeEach(() => void (provider.wantsAllReasoning = false));

  test('a new call does not get an id that the session has', async () => {
    const { reply } = await rawAsker('compatible', [{ calls: [look('a')] }])(history);
    expect(reply.id).toMatch(/^call_/);
  });

  test('without raw, an old result is not taken for that of a new call', async () => {
    const ask = asker('compatible', [{ calls: [look('a', 'new')] }]);
    const { reply } = await ask(history);
    await ask([...history, said(reply), resultOf(reply)]);
    expect(exchangesIn(provider.requests[1].body)).toEqual([['new', 'Saw new.']]);
  });

  test('an answer goes back as its text', async () => {
    const answered = [user('Task'), said({ action: 'finish', text: 'Done.' }), user('More')];
    await rawAsker('compatible', [{ text: 'Yes' }])(answered);
    expect(provider.requests[0].body.messages[1].content).toBe('Done.');
  });

  test('a server that insists on the lost reasoning gets those turns as text', async () => {
    const message = 'thinking is enabled but reasoning_content is missing in assistant tool call';
    const insist = (body) => (exchangesIn(body)[0] ? { status: 400, message } : { text: 'Yes' });
    const ask = rawAsker('compatible', [insist]);
    for (const sent of [2, 3]) {
      expect((await ask(history, TOOLS)).reply.text).toBe('Yes');
      expect(provider.requests).toHaveLength(sent);
    }
    expect(provider.requests[2].body.messages.at(-1).content).toBe('Saw a.');
  });
});

describe('the strict provider and the protocols', () => {
  const asBlocks = (message) => {
    if (message.role === 'tool') return [{ type: 'tool_result', tool_use_id: message.callId }];
    const calls = callsIn(message).map(({ id }) => ({ type: 'tool_use', id, input: {} }));
    return calls[0] ? calls : [{ type: 'text', text: message.content }];
  };
  /** Each message as it stands, with none of the adapters' mending. */
  const LITERAL = {
    '/anthropic/v1/messages'(history) {
      const messages = [];
      for (const message of history) {
        const role = message.role === 'assistant' ? 'assistant' : 'user';
        if (role === 'user' && messages.at(-1)?.role === role)
          messages.at(-1).content.push(...asBlocks(message));
        else messages.push({ role, content: asBlocks(message) });
      }
      return { max_tokens: 99, messages };
    },
    '/compatible/v1/chat/completions': (history) => ({
      messages: history.map((message) => {
        const calls = callsIn(message).map(({ id }) => ({ id, function: { arguments: '{}' } }));
        return { role: message.role, tool_call_id: message.callId, tool_calls: calls[0] && calls };
      }),
    }),
    '/openai/v1/responses': (history) => ({
      input: history.flatMap((message) => {
        const { role, content, callId } = message;
        if (role === 'tool') return { type: 'function_call_output', call_id: callId, output: '' };
        const call = ({ id }) => ({ type: 'function_call', call_id: id, arguments: '{}' });
        return callsIn(message)[0] ? callsIn(message).map(call) : { role, content };
      }),
    }),
  };

  const SLIPS = {
    drop: (list, from) => list.toSpliced(from, 1),
    trim: (list, from) => list.slice(from),
    move: (list, from, to) => list.toSpliced(from, 1).toSpliced(to, 0, list[from]),
    interject: (list, from) => list.toSpliced(from, 0, user('Wait.')),
    answerTwice: (list, from, to) =>
      list[from].role === 'tool' ? list.toSpliced(to, 0, list[from]) : list,
    wrongId: (list, from) => list.with(from, { ...list[from], callId: 'other' }),
  };
  const histories = fc
    .tuple(
      fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }),
      fc.array(fc.tuple(fc.constantFrom(...Object.values(SLIPS)), fc.nat(), fc.nat()), {
        maxLength: 2,
      }),
    )
    .map(([sizes, slips]) => {
      let list = sizes.flatMap((size, turn) => {
        const calls = Array.from({ length: size }, (_, index) => look(`c${turn}_${index}`));
        return size
          ? [said({ action: 'tools', calls }), ...calls.map(resultOf)]
          : [said({ action: 'finish', text: 'Done.' }), user('More')];
      });
      for (const [slip, from, to] of slips) list = slip(list, from % list.length, to % list.length);
      return [user('Task'), ...list, user('Go on.')];
    });

  test.each(Object.keys(LITERAL))('agree on which histories pair up: %s', (path) => {
    const context = { headers: { 'anthropic-version': '1' } };
    const seen = { sound: 0, broken: 0 };
    for (const history of fc.sample(histories, { seed: 1, numRuns: 100 * numRuns })) {
      const [ours, theirs] = [
        pairingProblem(history),
        PROTOCOLS[path].faultIn(LITERAL[path](history), [], context),
      ];
      seen[ours ? 'broken' : 'sound']++;
      // Responses alone lets other items stand between a call and its result.
      if (path.endsWith('responses') && !theirs) continue;
      expect(!!ours, `${ours ?? theirs} ${JSON.stringify(history)}`).toBe(!!theirs);
    }
    expect(Math.min(seen.sound, seen.broken)).toBeGreaterThan(20 * numRuns);
  });
});
