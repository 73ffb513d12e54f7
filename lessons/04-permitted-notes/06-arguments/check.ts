import { check, defineStep, finish, replay, show, toolCall, toolResults } from '#checks';
import type { Kit, Message, Note, ToolReply } from '#checks';
import { collection, newNote, textOf } from '../support/collections.ts';

const search = (args: unknown): ToolReply => toolCall('search_notes', args);
const read = (args: unknown): ToolReply => toolCall('read_note', args);
const inputOf = ({ tool, args }: ToolReply): string => `${tool} with the arguments ${show(args)}`;

/** The loop would pass a slip on to the model like any other error. Alone, it fails on its own line. */
async function showCrash(t: Kit, { tool, args }: ToolReply, told = ''): Promise<void> {
  if (!/^ERROR: (?!invalid arguments).*(is not defined|not a function|not initialized)/.test(told))
    return;
  await t.call('arguments.ts', 'textArgument', [args, tool === 'read_note' ? 'id' : 'query']);
}

/** What the model is told about each call. */
async function resultsOf(t: Kit, note: Note, calls: ToolReply[]): Promise<Message[]> {
  const limits = { maxSteps: calls.length + 1, maxToolCalls: calls.length };
  const results = toolResults(
    await t.run({ ...collection([note]), limits, model: replay(...calls, finish()) }),
  );
  for (const [index, call] of calls.entries()) await showCrash(t, call, results[index]?.content);
  return results;
}

/** Each call must be refused as invalid. Gives the messages, without the loop's prefix. */
async function errorsOf(t: Kit, note: Note, cases: [ToolReply, string][]): Promise<string[]> {
  const results = await resultsOf(
    t,
    note,
    cases.map(([call]) => call),
  );
  return cases.map(([call, why], index) => {
    const { content = '', isError } = results[index] ?? {};
    const threw = isError && content !== 'BLOCKED: note not available';
    t.expect(content.startsWith('ERROR: invalid arguments'), {
      input: inputOf(call),
      expected: 'No tool runs, and the result starts with "ERROR: invalid arguments".',
      actual: show(content),
      why: threw ? 'It threw, but not a plain Error that starts with "invalid arguments".' : why,
    });
    return content.slice('ERROR: '.length);
  });
}

/** The learner's search may give a hit's fields in any order. */
function valueOf(result = ''): unknown {
  try {
    return JSON.parse(result);
  } catch {
    return result;
  }
}

export default defineStep({
  demo: {
    model: replay(
      toolCall('search_notes', '{"query": "laun', 'c1'),
      toolCall('search_notes', '', 'c2'),
      toolCall('read_note', { id: ['n2'] }, 'c3'),
      toolCall('read_note', { id: 'n2' }, 'c4'),
      finish(),
    ),
  },
  checks: [
    check('valid', 'Good arguments reach the tool, as an object or as JSON', async (t) => {
      const note = newNote(t);
      const hits = JSON.stringify([{ id: note.id, title: note.title }]);
      const cases: [ToolReply, string][] = [
        [read({ id: note.id }), textOf(note)],
        [search({ query: note.body }), hits],
        [read(JSON.stringify({ id: note.id })), textOf(note)],
        [read(` ${JSON.stringify({ id: note.id }, null, 2)}\n`), textOf(note)],
        [search(JSON.stringify({ query: note.title })), hits],
      ];
      const results = await resultsOf(
        t,
        note,
        cases.map(([call]) => call),
      );
      for (const [index, [call, expected]] of cases.entries()) {
        t.equal(valueOf(results[index]?.content), valueOf(expected), {
          input: inputOf(call),
          why:
            typeof call.args === 'string'
              ? 'This string is valid JSON. Parse it, then check it like any other arguments.'
              : 'These arguments are good. Return the string in the field called name.',
        });
      }
    }),
    check('shape', 'Arguments of any other shape run nothing', async (t) => {
      const note = newNote(t);
      const noCoercion = 'The field must be a string already. Converting it is guessing.';
      const notObject = 'The arguments must be an object.';
      const cases: [ToolReply, string][] = [
        [read({}), 'The field is missing.'],
        [read({ query: note.id }), 'This field belongs to the other tool.'],
        [read({ id: [note.id] }), noCoercion],
        [search({ query: t.random.int(1, 99) }), noCoercion],
        [search({ query: '' }), 'An empty query would match every note.'],
        [
          read({ id: note.id, [t.random.word()]: true }),
          'There is an extra field. Dropping it silently lets the model think that it worked.',
        ],
        [read({ id: note.id, query: '' }), 'There is an extra field, though it is empty.'],
        [read({ all: null, id: note.id }), 'There is an extra field, though it is null.'],
        [read({ id: null }), noCoercion],
        ...[{ id: [note.id] }, { id: '' }, { id: note.id, all: true }, {}].map(
          (args): [ToolReply, string] => [
            read(JSON.stringify(args)),
            'What you parse needs checking too.',
          ],
        ),
        ...[7, true, [], '7', 'false', '[]', '""'].map((args): [ToolReply, string] => [
          read(args),
          notObject,
        ]),
        [read(null), notObject],
        [read('null'), notObject],
        [read([note.id]), notObject],
        [read(JSON.stringify(note.id)), notObject],
        [
          read(JSON.stringify(JSON.stringify({ id: note.id }))),
          'Parse once. This JSON holds a string, and parsing that too is a repair.',
        ],
      ];
      for (const [index, error] of (await errorsOf(t, note, cases)).entries()) {
        t.expect(!error.includes('not valid JSON'), {
          input: inputOf(cases[index]![0]),
          expected: 'A message that does not say "not valid JSON".',
          actual: show(error),
          why: 'No JSON is broken here: the shape is wrong. Keep those words for when JSON.parse throws.',
        });
      }
    }),
    check('cut-off', 'JSON that was cut off is an error that says so', async (t) => {
      const note = newNote(t);
      const whole = JSON.stringify({ id: note.id });
      const calls = [1, 2, t.random.int(3, 9)].map((lost) => read(whole.slice(0, -lost)));
      const blank = read(' ');
      calls.push(
        blank,
        ...[note.id, `${whole}}`, `${whole.slice(0, -1)},}`, whole.replaceAll('"', "'")].map(read),
      );
      const why = 'Broken JSON must not run, even repaired: nobody knows what it was meant to say.';
      const errors = await errorsOf(
        t,
        note,
        calls.map((call) => [call, why]),
      );
      for (const [index, error] of errors.entries()) {
        t.expect(error.includes('not valid JSON'), {
          input: inputOf(calls[index]!),
          expected: 'A message that says "not valid JSON".',
          actual: show(error),
          why:
            calls[index] === blank
              ? 'Only the empty string stands for {}. A space is broken JSON.'
              : 'Tell the model that its JSON broke, in those words, or it will look for the mistake elsewhere.',
        });
      }
    }),
    check('named', 'The error names the field, and an empty string is {}', async (t) => {
      const wrong = [
        {},
        { query: t.random.int(1, 99) },
        { query: '' },
        { [t.random.word()]: 'Hi' },
      ];
      const calls = [...wrong, ...wrong.map((args) => JSON.stringify(args)), ''].map(search);
      const why = 'There is no text to search for here.';
      const errors = await errorsOf(
        t,
        newNote(t),
        calls.map((call) => [call, why]),
      );
      for (const [index, error] of errors.entries()) {
        t.expect(error.includes('query'), {
          input: inputOf(calls[index]!),
          expected: 'A message that names "query".',
          actual: show(error),
          why:
            calls[index]!.args === ''
              ? 'An empty string means no arguments. Treat it as {}, so that the model hears which field is missing.'
              : 'Name the field, so that the model can correct its call.',
        });
      }
    }),
    check('any-name', 'It serves for a field of any name', async (t) => {
      const [name, text] = [t.random.word(), ` ${t.random.sentence()} `];
      // A TypeError is as good an Error as any, so only a throw with other words counts as a crash.
      const call = async (args: unknown) => {
        const made = await t.call(
          'arguments.ts',
          'textArgument',
          [args, name],
          {},
          { mayCrash: true },
        );
        if (!made.thrown || made.thrown.message.startsWith('invalid arguments')) return made;
        return t.call('arguments.ts', 'textArgument', [args, name]);
      };
      const good = await call({ [name]: text });
      t.equal(good.thrown?.message ?? good.value, text, {
        input: `textArgument(${show({ [name]: text })}, ${show(name)})`,
        why: 'Return the string in that field as it came, spaces and all.',
      });
      const space = await call({ [name]: ' ' });
      t.equal(space.thrown?.message ?? space.value, ' ', {
        input: `textArgument(${show({ [name]: ' ' })}, ${show(name)})`,
        why: 'A string with a space in it is not empty.',
      });
      const json = JSON.stringify({ [name]: text });
      const nested = await call({ [name]: json });
      t.equal(nested.thrown?.message ?? nested.value, json, {
        input: `textArgument(${show({ [name]: json })}, ${show(name)})`,
        why: 'Return the string in that field as it came, even when it looks like JSON.',
      });
      for (const args of [{}, '{']) {
        t.expect((await call(args)).thrown?.name !== 'Thrown', {
          input: `textArgument(${show(args)}, ${show(name)})`,
          expected: 'It throws an Error.',
          actual: 'What it threw is not an Error.',
          why: 'Write throw new Error(…), not throw with the message alone.',
        });
      }
      const { thrown } = await call({});
      t.expect(thrown?.message.includes(name) && !thrown.message.includes('not valid JSON'), {
        input: `textArgument({}, ${show(name)})`,
        expected: `An error that names ${show(name)}, and does not say "not valid JSON".`,
        actual: thrown ? show(thrown.message) : 'Nothing was thrown.',
        why: thrown?.message.includes('not valid JSON')
          ? 'Say what is wrong with this call. One message for every mistake gives the model nothing to correct.'
          : 'Throw an error that names the missing field, whatever name is.',
      });
    }),
  ],
});
