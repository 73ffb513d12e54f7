import { check, defineStep, show } from '#checks';
import { ASK_FIRST, link, open, SCENES } from '../agent/scenes.ts';
import { worldOf } from '../support/gate-checks.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { missingSettings, ownSettings } from '../support/tool-topics.ts';

export default defineStep({
  demo: SCENES['own-policy'],
  checks: [
    toolCheck('hostile', 'The settings cannot be written', ownSettings, missingSettings),
    toolCheck('honest', 'Other files can, and the settings can be read', ownSettings),
    check('folders', 'A folder that holds the settings is refused', async (t) => {
      const world = worldOf({ 'workspace/agent.json': ASK_FIRST }, [], [open('/')]);
      for (const folder of ['workspace', '.']) {
        const { value, thrown } = await t.call('protect.ts', 'checkChange', [folder], world);
        t.expect(thrown, {
          input: `checkChange(${show(folder)})`,
          expected: 'It throws a Denied.',
          actual: `It returned ${show(value)}.`,
          why: 'This folder holds the settings. Moving it would take them along.',
        });
      }
    }),
    check('follow', 'follow: false still means the link itself', async (t) => {
      const alias = `workspace/${t.random.word()}`;
      const world = worldOf({ 'workspace/agent.json': ASK_FIRST, [alias]: link('agent.json') });
      const args = [alias, { follow: false }];
      const { value, thrown } = await t.call('protect.ts', 'checkChange', args, world);
      t.equal(value, `/project/${alias}`, {
        input: `checkChange(${show(alias)}, { follow: false })`,
        ...(thrown && { actual: `It refused: ${thrown.message}` }),
        why: 'With follow: false this is only a link, and removing it leaves the settings alone.',
      });
    }),
  ],
});
