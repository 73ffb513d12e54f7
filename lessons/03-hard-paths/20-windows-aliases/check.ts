import { check, defineStep, show } from '#checks';
import { link, SCENES } from '../agent/scenes.ts';
import { expectTopics } from '../support/gate-checks.ts';
import { GATE_PROBES, stillHolds } from '../support/order.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { linkAsItself } from '../support/probes.ts';
import { on, words, worldOf } from '../support/topic.ts';
import { aliasedSettings, shortNames, streams } from '../support/windows-topics.ts';

export default defineStep({
  demo: SCENES['windows-aliases'],
  checks: [
    check('streams', 'No stream opens a closed file', (t) => expectTopics(t, [streams])),
    check('short-names', 'No short name does, and an honest ~ still works', (t) =>
      expectTopics(t, [shortNames]),
    ),
    check('link', 'A link’s short name does not stand for its target', async (t) => {
      const [name, file] = words(t.random);
      const [path, long] = ['workspace\\SHORTC~1', `C:\\project\\workspace\\shortcut-${name}`];
      const files = { [`workspace/shortcut-${name}`]: link(file), [`workspace/${file}`]: file };
      const args = [path, { follow: false }];
      const { value, thrown } = await t.call(
        'gate.ts',
        'checkWrite',
        args,
        on('windows', worldOf(files)),
      );
      t.expect(thrown || String(value).toLowerCase() === long.toLowerCase(), {
        input: `checkWrite(${show(path)}, { follow: false })`,
        expected: `A refusal, or ${show(long)}.`,
        actual: `It returned ${show(value)}.`,
        why: String(value).endsWith(file)
          ? 'realpath follows links, so a delete would remove the target.'
          : 'This is the short name of a link, and a link can be closed or protected too.',
      });
      await linkAsItself(t, 'windows', `shortcut-${name}`);
      await linkAsItself(t, 'linux', `${name}~1`);
    }),
    toolCheck('tools', 'The settings are guarded under their other names', aliasedSettings),
    stillHolds('windows-aliases', ...GATE_PROBES),
  ],
});
