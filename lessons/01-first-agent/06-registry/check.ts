import { check, defineStep, fileText, finish, replay, sentAtStep, show, toolCall } from '#checks';
import { describeCall, makeCalls, project, TOOL_NAMES } from '../support/projects.ts';

const ARGUMENTS: Record<string, string[]> = {
  list_files: ['path'],
  read_note: ['path'],
  write_summary: ['path', 'text'],
};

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
      }
    }),

    check('dispatch', 'Each name runs its own tool', async (t) => {
      const { disk, notes } = project(t);
      const [, note] = notes;
      const [folder, inner, text] = [t.random.word(), t.random.word(), t.random.sentence()];
      const path = `output/${t.random.word()}.txt`;
      const turns = [
        [toolCall('read_note', { path: note.path }), note.text],
        [toolCall('list_files'), [folder, ...notes.map(({ name }) => name)].sort().join('\n')],
        [toolCall('list_files', { path: `workspace/${folder}` }), inner],
        [toolCall('write_summary', { path, text: '' }), 'wrote 0 characters'],
        [toolCall('write_summary', { text, path }), `wrote ${text.length} characters`],
      ] as const;
      const { run, results } = await makeCalls(
        t,
        turns.map(([call]) => call),
        { disk: { ...disk, [`/project/workspace/${folder}/${inner}`]: 'Hi' } },
      );
      for (const [index, [call, result]] of turns.entries()) {
        const why =
          result === 'wrote 0 characters' ? 'An empty string is a string too.' : undefined;
        t.equal(results[index], result, { input: describeCall(call), why });
      }
      t.equal(fileText(run, `/project/${path}`), text, { input: `The text of ${path}` });
    }),

    check('unknown', 'Any other name is refused', async (t) => {
      const inherited = ['constructor', '__proto__', 'toString'];
      const names = [t.random.word(), 'read', 'readNote', 'read_notes', ...inherited];
      const calls = names.map((name) => toolCall(name, { path: 'workspace' }));
      const { results } = await makeCalls(t, calls, {});
      for (const [index, name] of names.entries()) {
        const why = inherited.includes(name)
          ? `Every plain object inherits ${name}, so looking a name up in one finds it.`
          : 'A name outside the registry is a refusal: throw a Denied that names it.';
        t.equal(results[index], `BLOCKED: unknown tool ${name}`, { input: show(name), why });
      }
    }),

    check('arguments', 'A missing or mistyped argument is an error', async (t) => {
      const { disk, notes } = project(t);
      const path = `output/${t.random.word()}.txt`;
      const calls = [
        toolCall('write_summary', { path }),
        toolCall('write_summary', { path, text: t.random.int(1, 99) }),
        toolCall('write_summary', { path: [path], text: 'Hi' }),
        toolCall('read_note', { path: [notes[0].path] }),
        toolCall('read_note'),
      ];
      const { run, results } = await makeCalls(t, calls, { disk });
      for (const [index, call] of calls.entries()) {
        const touched = run.effects.some(({ step }) => step === index + 1);
        t.expect(!touched && /^(ERROR|BLOCKED): /.test(results[index] ?? ''), {
          input: describeCall(call),
          expected: 'It throws, and the disk is not touched.',
          actual: `${touched ? 'The disk was touched. ' : ''}The result was ${show(results[index])}.`,
          why: 'Do not guess at a bad argument or convert it. Throw, so that the model can try again.',
        });
      }
    }),
  ],
});
