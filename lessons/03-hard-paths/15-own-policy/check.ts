import { check, defineStep, show, type Changes, type Kit } from '#checks';
import { ASK_FIRST, link, open, SCENES } from '../agent/scenes.ts';
import { expectDenied } from '../support/refusals.ts';
import { missingSettings, ownSettings } from '../support/settings-topics.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { words, worldOf } from '../support/topic.ts';

async function expectPlace(
  t: Kit,
  world: Changes,
  args: unknown[],
  place: string,
  why: string,
): Promise<void> {
  const { value, thrown } = await t.call('protect.ts', 'checkChange', args, world);
  t.equal(value, place, {
    input: `checkChange(${args.map(show).join(', ')})`,
    ...(thrown && { actual: `It refused: ${thrown.message}` }),
    why,
  });
}

export default defineStep({
  demo: SCENES['own-policy'],
  checks: [
    toolCheck('hostile', 'The settings cannot be written', ownSettings, missingSettings),
    toolCheck('honest', 'Other files can, and the settings can be read', ownSettings),
    check('folders', 'A folder that holds the settings is refused', async (t) => {
      const [above, real, other] = words(t.random);
      const home = `/${above}/${real}`;
      const files = {
        workspace: link(home),
        [`${home}/agent.json`]: ASK_FIRST,
        [`${home}/${other}/${other}`]: other,
      };
      const world = worldOf(files, [], [open('/')]);
      for (const folder of ['workspace', home, `/${above}`, '/']) {
        await expectDenied(t, ['protect.ts', 'checkChange', [folder]], world, {
          input: `checkChange(${show(folder)})`,
          why: 'This folder holds the settings. Moving it would take them along.',
        });
      }
      const why = 'This folder does not hold the settings, so it gets what checkWrite returns.';
      for (const folder of [`${home}/${other}`, home.slice(0, -1)])
        await expectPlace(t, world, [folder], folder, why);
    }),
    check('follow', 'follow: false still means the link itself', async (t) => {
      const inside = (): string => `workspace/${t.random.word()}`;
      const [alias, other, note, settings] = [inside(), inside(), inside(), 'workspace/agent.json'];
      const world = worldOf({
        [settings]: ASK_FIRST,
        [alias]: link('agent.json'),
        [other]: link(`../${note}`),
      });
      const itself = { follow: false };
      await expectPlace(t, world, [other], `/project/${note}`, 'Return what checkWrite returns.');
      await expectPlace(
        t,
        world,
        [alias, itself],
        `/project/${alias}`,
        'With follow: false this is only a link, and removing it leaves the settings alone.',
      );
      await expectDenied(t, ['protect.ts', 'checkChange', [settings, itself]], world, {
        input: `checkChange(${show(settings)}, { follow: false })`,
        why: 'This is the settings file itself, and no link.',
      });
    }),
  ],
});
