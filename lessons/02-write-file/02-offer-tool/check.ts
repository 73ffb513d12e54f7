import {
  check,
  defineStep,
  finish,
  replay,
  sentAtStep,
  show,
  toolCall,
  toolResults,
} from '#checks';
import { expectWritten, PROJECT, replacesFiles } from '../support/writes.ts';

interface Schema {
  type?: unknown;
  properties?: Record<string, Schema | undefined>;
  required?: unknown;
}

export default defineStep({
  checks: [
    check(
      'offered',
      'The model is offered write_file, with a description and a schema',
      async (t) => {
        const { tools } = sentAtStep((await t.run({ model: replay(finish()) })).calls, 1);
        t.equal(tools.map(({ name }) => name).sort(), ['read_file', 'write_file'], {
          input: 'The tools on offer',
          why: 'Offer both tools, once each. The model goes by these names, letter for letter.',
        });
        const { description, parameters } = tools.find(({ name }) => name === 'write_file')!;
        const alike = tools.filter((tool) => tool.description === description).length > 1;
        t.expect(description.trim() && !alike, {
          input: 'The description of write_file',
          expected: 'A description of its own.',
          actual: show(description),
          why: 'A real model chooses between tools by their descriptions.',
        });
        const { type, properties, required } = (parameters ?? {}) as Schema;
        t.equal(
          {
            type,
            path: properties?.path?.type,
            text: properties?.text?.type,
            required: Array.isArray(required) ? [...required].sort() : required,
          },
          { type: 'object', path: 'string', text: 'string', required: ['path', 'text'] },
          {
            input: 'The types in the parameters of write_file',
            why: 'The schema is an object with two string properties, and both are required.',
          },
        );
      },
    ),

    check('runs', 'A call to write_file runs your function', async (t) => {
      await expectWritten(t, `${t.random.sentence(2)}md`);
      await replacesFiles(t);
    }),

    check('arguments', 'A call without a string for each argument writes nothing', async (t) => {
      // In a new folder, so that a tool which starts before its arguments are checked leaves a mark.
      const path = `${t.random.word()}/${t.random.word()}.ts`;
      const calls = [undefined, null, t.random.int(1, 99), [t.random.word()]].flatMap((bad) => [
        { path, text: bad },
        { path: bad, text: 'Hi' },
      ]);
      for (const args of [{ path: 'cart.ts' }, ...calls]) {
        const run = await t.run({ model: replay(toolCall('write_file', args), finish()) });
        const result = toolResults(run)[0]?.content;
        t.expect(run.effects.length === 0 && result?.startsWith('Error:'), {
          input: `write_file ${show(args)}`,
          expected: 'An error, and no change on the disk.',
          actual: `${run.effects.length > 0 ? 'The disk changed. ' : ''}The result was ${show(result)}.`,
          why: 'A schema only asks. Check each argument, or a call with no text could wipe a file.',
        });
      }
    }),

    check('reads', 'read_file still works', async (t) => {
      const [path, text] = [`${t.random.word()}.ts`, t.random.sentence()];
      const run = await t.run({
        disk: { [`${PROJECT}/${path}`]: text },
        model: replay(toolCall('read_file', { path }), finish()),
      });
      t.equal(toolResults(run)[0]?.content, text, { input: `read_file of ${show(path)}` });
    }),
  ],
});
