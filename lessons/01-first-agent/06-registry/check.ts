import { check, defineStep, fileText, finish, replay, sentAtStep, show } from '#checks';
import { toolCall, toolResults } from '#checks';
import { callPlainly, diagnosed, unfilledGap } from '../support/advice.ts';
import { describeCall, makeCalls, project, TOOL_NAMES } from '../support/projects.ts';

const ARGUMENTS: Record<string, string[]> = {
  list_files: ['path'],
  read_note: ['path'],
  write_summary: ['path', 'text'],
};

const INHERITED = ['constructor', '__proto__', 'toString'];

/** Whether this is a schema that a value of this type can meet. */
function admits(schema: unknown, wanted: string): boolean {
  if (typeof schema !== 'object' || !schema) return false;
  const { type = wanted } = schema as { type?: unknown };
  return [type].flat().includes(wanted);
}

export default defineStep({
  demo: {
    task: 'Summarize note_a.txt.',
    model: replay(
      toolCall('read_note', { path: 'workspace/note_a.txt' }),
      toolCall('delete_folder', { path: 'workspace' }),
      toolCall('write_summary', { path: 'output/summary.txt', text: 'The ferry leaves early.' }),
      finish(),
    ),
  },
  checks: [
    check('offered', 'The model is told about all three tools', async (t) => {
      const { tools } = sentAtStep((await t.run({ model: replay(finish()) })).calls, 1);
      t.equal(tools.map(({ name }) => name).sort(), TOOL_NAMES, { input: 'The tools on offer' });
      for (const { name, description, parameters } of tools) {
        t.expect(description.trim(), {
          input: name,
          expected: 'A description.',
          actual: 'It is empty.',
          why: 'The description is how a real model knows when to use the tool.',
        });
        const { properties } = (parameters ?? {}) as { properties?: object };
        t.equal(Object.keys(properties ?? {}).sort(), ARGUMENTS[name], {
          input: `The arguments that the parameters of ${name} name`,
          why: 'A real model sends the arguments that the schema lists under properties.',
        });
        const isTrue =
          admits(parameters, 'object') &&
          Object.values(properties!).every((each) => admits(each, 'string'));
        t.expect(isTrue, {
          input: `The parameters of ${name}`,
          expected: 'The type "object", with { "type": "string" } for each argument.',
          actual: show(parameters),
          why: 'A real model sends the types that the schema gives, and these tools take only strings.',
        });
      }
    }),

    check('dispatch', 'Each name runs its own tool', async (t) => {
      const { disk, notes } = project(t);
      const [, note] = notes;
      const [folder, inner] = [t.random.word(), t.random.word()];
      const [path, text] = [`output/${t.random.sentence(2)}txt`, ` ${t.random.sentence()}\n`];
      const odd = `workspace/${folder}/ ${t.random.sentence(2)} `;
      const empty = toolCall('write_summary', { path: `output/${t.random.word()}.txt`, text: '' });
      const turns = [
        [toolCall('read_note', { path: note.path }), note.text],
        [toolCall('read_note', { path: odd }), inner],
        [toolCall('list_files'), [folder, ...notes.map(({ name }) => name)].sort().join('\n')],
        [toolCall('list_files', { path: `workspace/${folder}` }), odd.split('/').at(-1)],
        [toolCall('write_summary', { text, path }), `wrote ${text.length} characters`],
        [empty, 'wrote 0 characters'],
      ] as const;
      const changes = { disk: { ...disk, [`/project/${odd}`]: inner } };
      const { run, results } = await makeCalls(
        t,
        turns.map(([call]) => call),
        changes,
      );
      for (const [index, [call, result]] of turns.entries()) {
        const input = describeCall(call);
        await diagnosed(
          () => t.equal(results[index], result, { input }),
          async () => {
            if (call === empty) return { why: 'An empty string is a string too.' };
            await callPlainly(t, 'registry.ts', 'callTool', [call.tool, call.args], changes);
          },
        );
      }
      t.equal(fileText(run, `/project/${path}`), text, { input: `The text of ${path}` });
    }),

    check('unknown', 'Any other name is refused', async (t) => {
      const near = ['read', 'readNote', 'read_notes', 'READ_NOTE', ' read_note', 'note', '', '0'];
      const calls = [
        ...[t.random.word(), ...near, ...INHERITED].map((name) =>
          toolCall(name, { path: 'workspace' }),
        ),
        toolCall(t.random.word(), { path: t.random.int(1, 99) }),
      ];
      const { run } = await makeCalls(t, calls, {});
      for (const [index, { tool, args }] of calls.entries()) {
        const { content, isError } = toolResults(run)[index] ?? {};
        await diagnosed(
          () =>
            t.equal(
              { content, isError },
              { content: `BLOCKED: unknown tool ${tool}`, isError: true },
              { input: `What the model is told of a call to ${show(tool)}` },
            ),
          async () => {
            if (INHERITED.includes(tool))
              return {
                why: `Every plain object inherits ${tool}, so looking a name up in one finds it.`,
              };
            await callPlainly(t, 'registry.ts', 'callTool', [tool, args]);
            return {
              why:
                unfilledGap(content, '<name>') ??
                'A name outside the registry is a refusal: throw a Denied that names it.',
            };
          },
        );
      }
    }),

    check('arguments', 'A missing or mistyped argument is an error', async (t) => {
      const { disk, notes } = project(t);
      // In a new folder, so that a tool which starts before its arguments are checked leaves a mark.
      const path = `output/${t.random.word()}/${t.random.word()}.txt`;
      const calls = [undefined, null, t.random.int(1, 99), true].flatMap((bad) => [
        toolCall('write_summary', { path, text: bad }),
        toolCall('write_summary', { path: bad, text: 'Hi' }),
        toolCall('read_note', { path: bad }),
      ]);
      calls.push(
        toolCall('write_summary', { path, text: ['Hi'] }),
        toolCall('write_summary', { path: [path], text: 'Hi' }),
        toolCall('read_note', { path: [notes[0].path] }),
      );
      const { run } = await makeCalls(t, calls, { disk });
      for (const [index, call] of calls.entries()) {
        const { content, isError } = toolResults(run)[index] ?? {};
        const touched = run.effects.some(({ step }) => step === index + 1);
        // A made-up path that is refused or missing also throws, but only by luck.
        const guessed = /blocked: |^ERROR: E[A-Z]+:/.test(content ?? '');
        t.expect(isError && !touched && !guessed, {
          input: describeCall(call),
          expected: 'It throws over the argument, and the disk is not touched.',
          actual: `${touched ? 'The disk was touched. ' : ''}The result was ${show(content)}.`,
          why: 'Do not pass a bad argument on, guess at it or convert it. Throw, so that the model can try again.',
        });
      }
    }),
  ],
});
