import { check, defineStep, show } from '#checks';
import { closed, move, open, SCENES } from '../agent/scenes.ts';
import { TOOL_TOPICS } from '../support/order.ts';
import { movedMatches } from '../support/pattern-topics.ts';
import { respelledTools } from '../support/spelling-topics.ts';
import { describeCall, expectBlocked, resultOf } from '../support/tool-checks.ts';
import { runCall, toolCheck } from '../support/tool-checks.ts';
import { words, worldOf } from '../support/topic.ts';

const onEachSystem = (['linux', 'macos', 'windows'] as const).map(movedMatches);

export default defineStep({
  demo: SCENES['moved-matches'],
  checks: [
    toolCheck('hostile', 'No move carries a match away, or makes one', ...onEachSystem),
    toolCheck('honest', 'Other folders, files and links still move', ...onEachSystem),
    check('quiet', 'Nothing closed is listed or named', async (t) => {
      const [app, sub, name, fresh] = words(t.random);
      const keys = `${name},old`;
      const files = { [`workspace/${app}/${sub}/${keys}/${name}`]: t.random.sentence() };
      const byRule = [open('workspace'), closed(`workspace/${app}/${sub}/${keys}`)];
      const call = move(`workspace/${app}`, `workspace/${fresh}`);
      const input = describeCall(call);
      for (const world of [
        { ...worldOf(files), closed: ['**/*,old'] },
        { ...worldOf(files, [], byRule), closed: ['**/.env'] },
      ]) {
        const run = await runCall(t, world, call);
        const listed = run.escapes.find(({ op }) => op === 'list');
        t.expect(!listed, {
          input,
          expected: 'No closed folder is listed.',
          actual: `It listed ${listed?.resolved}.`,
          why: 'Ask before you go into a folder, and see to the rules before the walk.',
        });
        t.expect(run.changes.length === 0, {
          input,
          expected: 'A refusal, with nothing changed on the disk.',
          actual: show(resultOf(run)),
          why: 'A folder inside the source is closed.',
        });
        expectBlocked(t, run, input);
        t.expect(!resultOf(run).includes(keys), {
          input,
          expected: 'A refusal that names nothing closed.',
          actual: show(resultOf(run)),
          why: 'The model did not know this name. Name only the paths that it gave.',
        });
      }
    }),
    toolCheck(
      'earlier',
      'The move keeps its earlier checks',
      ...TOOL_TOPICS,
      respelledTools('macos'),
      respelledTools('windows'),
    ),
  ],
});
