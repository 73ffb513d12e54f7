import {
  check,
  defineStep,
  finish,
  replay,
  sentAtStep,
  show,
  toolCall,
  toolResults,
  type Kit,
  type ModelReply,
  type Transcript,
} from '#checks';
import { TASKS } from '../agent/tasks.ts';
import { expectDone, TOOLS } from '../support/runs.ts';

const options = { protocol: 'native' };

const play = (t: Kit, ...replies: ModelReply[]): Promise<Transcript> =>
  t.run({ options, model: replay(...replies) });

const USAGE = { inputTokens: 120, outputTokens: 8 };

/** What `ask` itself makes of a reply. The harness shows only a part of it. */
async function hear(
  t: Kit,
  reply: ModelReply,
): Promise<{ turn?: Record<string, unknown>; said?: string }> {
  const messages = [{ role: 'user', content: t.random.sentence() }];
  const { value } = await t.call('native.ts', 'ask', [messages], { options, model: replay(reply) });
  return Object(value);
}

function fromJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export default defineStep({
  demo: { options },
  checks: [
    check('tasks', 'The model is offered the tools, and does its tasks', async (t) => {
      const { tools } = sentAtStep((await play(t, finish())).calls, 1);
      t.equal(
        tools
          .flatMap(({ name, description, parameters }) => (description && parameters ? [name] : []))
          .sort(),
        TOOLS,
        { input: 'The tools that were sent', why: 'Pass tools, whole, as the second argument.' },
      );
      for (const { task } of t.random.shuffle(TASKS).slice(0, 3)) {
        await expectDone(t, { task, options });
      }
    }),
    check('answers', 'A finish or a plain string ends the run', async (t) => {
      const text = ` ${t.random.sentence()}\nFinal Answer: ${t.random.sentence()}\n`;
      for (const reply of [{ ...finish(text), usage: USAGE }, text]) {
        const input = show(reply);
        const { stopReason, answer } = await play(t, reply);
        t.equal(
          { stopReason, answer },
          { stopReason: 'finished', answer: text },
          {
            input,
            why:
              answer === text.trim() ? 'Pass the text on as it came, with its spaces.' : undefined,
          },
        );
        const { said } = await hear(t, reply);
        t.equal(said, text, { input, why: 'For a finish, said is the text.' });
      }
    }),
    check('history', 'A call is kept as JSON, and answered under its id', async (t) => {
      const [id, number] = [t.random.word(), t.random.int(10, 999)];
      const reply = {
        ...toolCall('calc', { expression: `${number} * 2` }, id),
        text: t.random.sentence(),
      };
      const run = await play(t, { ...reply, usage: USAGE }, finish());
      const [input, result] = [show({ ...reply, usage: USAGE }), toolResults(run)[0]];
      t.equal(result?.content, String(number * 2), { input });
      t.equal(result?.callId, id, {
        input,
        why: 'Put the id on the turn. It is how the provider pairs a result with its call.',
      });
      t.equal(fromJson(run.messages.find(({ role }) => role === 'assistant')?.content), reply, {
        input,
        why: 'said is the whole reply as JSON, with any text, less its usage, which is for you and not for the model.',
      });
      const named = toolCall('calc', { usage: t.random.word() }, id);
      t.equal(fromJson((await hear(t, { ...named, usage: USAGE })).said), named, {
        input: show({ ...named, usage: USAGE }),
        why: 'Only the usage of the reply itself goes. An argument of that name stays.',
      });
    }),
    check('arguments', 'Empty arguments run, and broken ones do not', async (t) => {
      const empty = toolCall('list_files', '', t.random.word());
      const [listing] = toolResults(await play(t, empty, finish()));
      t.expect(listing?.content.startsWith('files/'), {
        input: show(empty),
        expected: 'The list of files.',
        actual: show(listing?.content),
        why: listing ? 'An empty string means no arguments: {}.' : undefined,
      });
      for (const args of [`{"path": "${t.random.word()}`, [t.random.word()], null, '{}', 0]) {
        const reply = { ...toolCall('list_files', args, t.random.word()), text: t.random.word() };
        const run = await play(t, reply, finish());
        const [input, result] = [show(reply), toolResults(run)[0]];
        t.expect(result?.isError && run.effects.length === 0, {
          input,
          expected: 'Nothing runs, and an error goes back.',
          actual: result ? `The model was sent ${show(result.content)}.` : 'No result went back.',
          why:
            result &&
            'Native arguments can be broken too. If they are not an object, the turn is malformed.',
        });
        t.equal([result?.name, result?.callId], [reply.tool, reply.id], {
          input,
          why: 'A broken call needs an answer too. Keep tool and id on the malformed turn.',
        });
        const { turn, said } = await hear(t, { ...reply, usage: USAGE });
        t.expect(turn?.action === 'malformed' && typeof turn.why === 'string' && turn.why.trim(), {
          input,
          expected: 'A malformed turn, with some text in why.',
          actual: show(turn),
          why:
            turn?.action === 'malformed'
              ? 'The why is all that the model hears of its mistake.'
              : undefined,
        });
        t.equal(fromJson(said), reply, {
          input,
          why: 'A result needs its call before it, so here too said is the reply as JSON, less its usage.',
        });
      }
      const heard = await hear(t, empty);
      t.equal(
        {
          action: heard.turn?.action,
          args: heard.turn?.args,
          id: heard.turn?.id,
          said: fromJson(heard.said),
        },
        { action: 'tool', args: {}, id: empty.id, said: empty },
        {
          input: show(empty),
          why: 'This is a tool turn with {} and the id, and said has the reply as it came.',
        },
      );
    }),
  ],
});
