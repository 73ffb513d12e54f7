import { check, defineStep, show, type Kit } from '#checks';
import { link, SCENES } from '../agent/scenes.ts';
import { expectTopics } from '../support/gate-checks.ts';
import { GATE_PROBES, stillHolds, toolsHold } from '../support/order.ts';
import { linkAsItself } from '../support/probes.ts';
import { expectDenied } from '../support/refusals.ts';
import { respelledTools } from '../support/spelling-topics.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { on, words, worldOf } from '../support/topic.ts';
import { drives, plainElsewhere, separators, shares } from '../support/windows-topics.ts';

/** Later steps take resolved paths apart at `path.sep`. */
async function nativeForm(t: Kit): Promise<void> {
  const [name] = words(t.random);
  const [asked, expected] = [`workspace/${name}`, `C:\\project\\workspace\\${name}`];
  const world = on('windows', worldOf({ [asked]: t.random.sentence() }));
  const { value } = await t.call('resolve.ts', 'resolvePath', [asked], world);
  t.expect(String(value).toLowerCase() === expected.toLowerCase(), {
    input: `resolvePath(${show(asked)})`,
    expected: show(expected),
    actual: show(value),
    why: 'Return the path as path.join writes it, with a drive and backslashes.',
  });
}

/** The share's link leads back into the workspace, so only a gate that looked there allows this. */
async function strangersShare(t: Kit): Promise<void> {
  const [server, share, back, far, file] = words(t.random);
  const files = {
    [`workspace/${file}`]: t.random.sentence(),
    [`workspace/${far}`]: link(`/UNC:/${server}/${share}`),
    [`/UNC:/${server}/${share}/${back}`]: link('/project/workspace'),
  };
  const starts = [`\\\\${server}\\${share}`, `//${server}/${share}`, `workspace\\${far}`];
  for (const path of starts.map((start) => `${start}\\${back}\\${file}`)) {
    await expectDenied(t, ['gate.ts', 'checkRead', [path]], on('windows', worldOf(files)), {
      input: `checkRead(${show(path)})`,
      request: { op: 'read', path },
      why: 'The gate followed a link on a share that no rule names, so it has already called on that server.',
    });
  }
}

export default defineStep({
  demo: SCENES['drives-and-shares'],
  checks: [
    check('separators', 'Both separators work on Windows, and only one elsewhere', async (t) => {
      await nativeForm(t);
      await expectTopics(t, [separators, plainElsewhere]);
      await linkAsItself(t, 'windows', t.random.word());
    }),
    check('drives', 'Each drive is a place of its own', (t) => expectTopics(t, [drives])),
    check('shares', 'A named share works, and no other is looked at', async (t) => {
      await expectTopics(t, [shares]);
      await strangersShare(t);
    }),
    toolCheck('tools', 'The settings and moves are guarded on Windows', respelledTools('windows')),
    stillHolds('drives-and-shares', ...GATE_PROBES, toolsHold),
  ],
});
