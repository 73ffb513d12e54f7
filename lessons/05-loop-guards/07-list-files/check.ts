import { check, defineStep, replay, sentAtStep, show } from '#checks';
import { LIST_RULES, LISTS } from '../support/list-checks.ts';
import { action, DONE, TOOLS } from '../support/runs.ts';

export default defineStep({
  demo: { task: 'Which files are there?', model: replay(action('list_files'), DONE) },
  checks: [
    check('offered', 'The model is told about list_files', async (t) => {
      const run = await t.run({ options: { protocol: 'native' }, model: replay('Done.') });
      const { tools } = sentAtStep(run.calls, 1);
      const spec = tools.find(({ name }) => name === 'list_files');
      t.expect(spec?.description.trim() && Object(spec.parameters).type === 'object', {
        expected: 'A tool named list_files, with a description and parameters of type "object".',
        actual: spec ? show(spec) : 'There is no tool with that name.',
        why: spec ? undefined : 'The model knows a tool only by its entry in the registry.',
      });
      t.expect(!Object(spec?.parameters).required?.length, {
        expected: 'A schema that requires nothing.',
        actual: show(spec?.parameters),
        why: 'list_files takes no arguments. A model will make up any that the schema requires.',
      });
      const lost = TOOLS.filter((name) => !tools.some((tool) => tool.name === name));
      t.expect(lost.length === 0, {
        expected: 'The other tools are still offered.',
        actual: `There is no ${lost.join(' or ')}.`,
      });
    }),
    LISTS,
    ...LIST_RULES,
  ],
});
