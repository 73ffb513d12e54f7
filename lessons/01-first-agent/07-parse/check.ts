import { check, defineStep, finish, replay, show, toolCall, type Kit } from '#checks';
import { expectSynchronous } from '../support/advice.ts';

/** Compares the fields that `expected` has, so a parser may keep others. */
async function expectParsed(t: Kit, raw: unknown, expected: object, why?: string): Promise<void> {
  const input = `parseReply(${show(raw)})`;
  const { value, thrown } = await t.call('parse.ts', 'parseReply', [raw], {}, { mayCrash: true });
  // A misspelt name has nothing to do with this input, so it fails as a crash, on its own line.
  if (thrown?.name === 'ReferenceError') await t.call('parse.ts', 'parseReply', [raw]);
  if (thrown) {
    t.fail({ input, expected: show(expected), actual: `It threw: ${thrown.message}`, why });
  }
  const fields = Object.keys(expected).map((key) => [key, Reflect.get(Object(value), key)]);
  t.equal(Object.fromEntries(fields), expected, {
    input,
    actual: show(value),
    why: value === undefined ? 'Always return a reply.' : why,
  });
}

async function expectFinishes(t: Kit, texts: string[], why: string): Promise<void> {
  for (const text of texts) await expectParsed(t, text, finish(text), why);
}

export default defineStep({
  demo: {
    task: 'Summarize note_a.txt.',
    model: replay(
      '{"action": "tool", "tool": "read_note", "args": {"path": "workspace/note_a.txt"}}',
      '{"action": "tool", "tool": "write_summary", "args": {"path": "output/summary.txt", "text": "The ferry leaves early."}}',
      'All done! The summary is in the output folder.',
    ),
  },
  checks: [
    check('replies', 'A tool call or a finish in JSON becomes that reply', async (t) => {
      const call = toolCall(t.random.word(), { [t.random.word()]: t.random.sentence() });
      await expectSynchronous(t, 'parse.ts', 'parseReply', [JSON.stringify(call)]);
      await expectParsed(t, JSON.stringify(call), call);
      await expectParsed(t, `\n${JSON.stringify(call, null, 2)}\n`, call);
      const { action, tool, args } = call;
      await expectParsed(t, JSON.stringify({ args, tool, action }), call);
      for (const reply of [
        toolCall('list_files', {}),
        toolCall('', { [t.random.word()]: [t.random.int(1, 99), null, { deep: true }] }),
        finish(t.random.sentence()),
      ]) {
        await expectParsed(t, JSON.stringify(reply), reply);
      }
      for (const last of [finish(''), finish(` ${JSON.stringify(call)}\n`)]) {
        await expectParsed(t, JSON.stringify(last), last, 'A finish may have any string as text.');
      }
    }),

    check('objects', 'A reply that is already an object is left alone', async (t) => {
      const call = toolCall(t.random.word(), { path: t.random.word() }, t.random.word());
      const usage = { inputTokens: t.random.int(1, 99), outputTokens: t.random.int(1, 99) };
      const garbled = toolCall(t.random.word(), t.random.word());
      for (const reply of [
        { ...call, text: t.random.sentence() },
        { ...finish(t.random.sentence()), usage },
        garbled,
      ]) {
        await expectParsed(
          t,
          reply,
          reply,
          'A reply that is already an object comes back as it is.',
        );
      }
    }),

    check('prose', 'Text that is not JSON is a finish', async (t) => {
      const call = JSON.stringify(toolCall('read_note', { path: t.random.word() }));
      await expectFinishes(
        t,
        [
          t.random.sentence(),
          ` ${t.random.sentence()}\n`,
          '',
          call.slice(0, -4),
          `Try ${call}`,
          `${call} Done.`,
          '```json\n' + call + '\n```',
        ],
        'This text is not JSON, so all of it is the answer, unchanged.',
      );
    }),

    check('shape', 'JSON of any other shape is a finish too', async (t) => {
      const word = t.random.word();
      const json = (values: unknown[]): string[] =>
        values.map((value) => ` ${JSON.stringify(value, null, 1)}\n`);
      const call = toolCall(word, {});
      await expectFinishes(
        t,
        json([[], t.random.int(1, 99), word, true, [call], JSON.stringify(call)]),
        'This is valid JSON, but no reply. So all of the raw text is the answer, unchanged.',
      );
      await expectFinishes(t, json([null]), 'null is no reply, though typeof null is "object".');
      await expectFinishes(
        t,
        json([
          { text: word },
          { action: word, tool: word, args: {}, text: word },
          { action: 'tool', args: {} },
          { action: 'tool', tool: 7, args: {} },
          { action: 'tool', text: word },
          { tool: word, args: {} },
          { action: 'tools', tool: word, args: {} },
          { action: 'finished', text: word },
          { action: 'finish', tool: word, args: {} },
          { action: 'finish', text: null },
          { action: 'finish' },
          { action: 'finish', text: 7 },
        ]),
        'Check action, and then the type of each field that goes with it.',
      );
      await expectFinishes(
        t,
        json([word, null, [word], [], '', 7, '{}'].map((args) => toolCall('read_note', args))),
        'args must be an object: not a string, null or an array.',
      );
    }),
  ],
});
