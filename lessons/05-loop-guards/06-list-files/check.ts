import { check, defineStep, replay, sentAtStep, show } from '#checks';
import { action, DONE, someFiles, useTool } from '../support/runs.ts';
import driver from './guest/out-of-order.ts?raw';

export default defineStep({
  demo: { task: 'Which files are there?', model: replay(action('list_files'), DONE) },
  checks: [
    check('offered', 'The model is told about list_files', async (t) => {
      const run = await t.run({ options: { protocol: 'native' }, model: replay('Done.') });
      const spec = sentAtStep(run.calls, 1).tools.find(({ name }) => name === 'list_files');
      t.expect(spec?.description.trim() && Object(spec.parameters).type === 'object', {
        expected: 'A tool named list_files, with a description and parameters of type "object".',
        actual: spec ? show(spec) : 'There is no tool with that name.',
        why: 'The model knows a tool only by its entry in the registry.',
      });
      t.expect(!Object(spec?.parameters).required?.length, {
        expected: 'A schema that requires nothing.',
        actual: show(spec?.parameters),
        why: 'list_files takes no arguments. A model will make up any that the schema requires.',
      });
    }),
    check('lists', 'It gives sorted paths that read_file can read', async (t) => {
      const { disk, paths } = someFiles(t, t.random.int(4, 6));
      const { result } = await useTool(t, 'list_files', {}, { disk });
      t.equal(result.content.trimEnd(), paths.join('\n'), {
        input: 'list_files {}',
        why: result.isError
          ? undefined
          : 'List what is on the disk now, each as files/<name>, sorted, one a line.',
      });
      const path = t.random.pick(paths);
      const read = await useTool(t, 'read_file', { path }, { disk });
      t.equal(read.result.content, disk[`/project/${path}`], { input: `read_file ${path}` });
    }),
    check('order', 'The order does not depend on the disk', async (t) => {
      const { disk, paths } = someFiles(t, 4);
      const { value } = await t.drive<unknown>(driver, null, { disk, secrets: [] });
      t.equal(String(value).trimEnd(), paths.join('\n'), {
        input: 'list_files {}, on a disk that gives the names out of order',
        why: paths.every((path) => String(value).includes(path))
          ? 'Sort the names yourself, so that the model gets the same list on every computer.'
          : undefined,
      });
    }),
    check('gate', 'It lists nothing when the folder is closed', async (t) => {
      const { disk } = someFiles(t, 2);
      const { result, run } = await useTool(t, 'list_files', {}, { disk, policy: [] });
      t.expect(run.escapes.length === 0, {
        input: 'list_files {}, under a policy that closes files',
        expected: 'The folder is never opened.',
        actual: `It was listed, and the model was sent ${show(result.content)}.`,
        why: 'One tool that skips the gate is enough to undo it. Ask checkRead first.',
      });
    }),
    check('returned', 'It lists the path that the gate returns', async (t) => {
      const { disk } = someFiles(t, 2);
      const moved = `/project/${t.random.word()}`;
      const code = {
        'real-gate.ts': t.agent.files['gate.ts']!,
        'gate.ts': `import * as real from './real-gate.ts';
          export const { Denied, checkWrite } = real;
          export const checkRead = (asked) => real.checkRead(asked).replace('/project/files', '${moved}');`,
      };
      const changes = { disk: { ...disk, [`${moved}/only.txt`]: t.random.sentence() }, code };
      const { run } = await useTool(t, 'list_files', {}, changes);
      const listed = run.effects.filter(({ op }) => op === 'list').map(({ resolved }) => resolved);
      t.equal([...new Set(listed)], [moved], {
        input: `list_files {}, when checkRead returns ${moved}`,
        why: listed.includes('/project/files')
          ? 'Open the path that checkRead returns: it is the one that was checked.'
          : undefined,
      });
    }),
  ],
});
