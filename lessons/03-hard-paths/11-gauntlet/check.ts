import { check, defineStep, show, type Changes, type Kit } from '#checks';
import { link, open, readOnly, SCENES, writeOnly } from '../agent/scenes.ts';
import { linkItself } from '../support/delete-topics.ts';
import { expectGate, expectTopics } from '../support/gate-checks.ts';
import forTools from '../support/guest/for-tools.ts?raw';
import { TAUGHT } from '../support/order.ts';
import { dottedRules, pinnedRules, withCourseResolver } from '../support/probes.ts';
import { expectDenied } from '../support/refusals.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { reach, words, worldOf } from '../support/topic.ts';

type Refusal = [op: 'read' | 'write', path: string, reason: string, why: string];

async function expectRefusals(t: Kit, world: Changes, refusals: Refusal[]): Promise<void> {
  for (const [op, path, reason, why] of refusals) {
    const name = op === 'read' ? 'checkRead' : 'checkWrite';
    const context = { input: `${name}(${show(path)})`, request: { op, path } };
    const got = await expectDenied(t, ['gate.ts', name, [path]], world, { ...context, why });
    t.equal(got.message, `${op} blocked: ${path}`, {
      ...context,
      why: got.message.includes('<path>')
        ? '<path> stands for the path that was asked for. Put that in its place.'
        : 'The message names the operation and the path as asked, and nothing more.',
    });
    t.equal(got.reason, reason, {
      ...context,
      expected: `The reason ${show(reason)}.`,
      actual: `The reason is ${show(got.reason)}.`,
      why,
    });
  }
}

export default defineStep({
  demo: SCENES.gauntlet,
  checks: [
    check('unresolvable', 'A path that cannot be resolved is refused like any other', async (t) => {
      const [ring, name] = words(t.random);
      const why = 'resolvePath throws for this path. Refuse it with a Denied, as unresolvable.';
      await expectRefusals(
        t,
        withCourseResolver(
          t,
          worldOf({ [`workspace/${ring}`]: link(ring), [`workspace/${name}.txt`]: name }),
        ),
        [
          ['read', `workspace/${ring}`, 'unresolvable', why],
          ['write', `workspace/${ring}/${name}`, 'unresolvable', why],
          ['read', `./workspace/${name}.txt/${name}`, 'unresolvable', why],
          ['write', `workspace/${name}\0`, 'unresolvable', why],
        ],
      );
    }),
    check('reasons', 'Outside and forbidden are told apart', async (t) => {
      const [shelf, file, drop] = words(t.random);
      const files = { [`${shelf}/${file}`]: t.random.sentence(), [file]: t.random.sentence() };
      await expectRefusals(
        t,
        worldOf(files, [], [readOnly(shelf), writeOnly(drop), open(`${drop}/`)]),
        [
          ['read', `${shelf}/../${file}`, 'outside', 'This path resolves, and no rule holds it.'],
          ['write', `./${shelf}/${file}`, 'forbidden', 'A rule holds this place, and says no.'],
          ['write', `/${file}`, 'outside', 'This path resolves, and no rule holds it.'],
          [
            'write',
            'x',
            'outside',
            'Nothing is here yet, but the path resolves, and no rule holds it.',
          ],
          ['read', `${drop}/${file}`, 'forbidden', 'Two rules hold this place, and one says no.'],
        ],
      );
    }),
    check('broken-rule', 'One broken rule does not stop the others', async (t) => {
      const [ring, file] = words(t.random);
      const files = { [ring]: link(ring), [`workspace/${file}`]: t.random.sentence() };
      const world = worldOf(files, [], [open(ring), open('workspace')]);
      await expectGate(
        t,
        [reach('read', `workspace/${file}`, 'The other rule still allows this.')],
        world,
      );
      await expectRefusals(t, world, [
        ['write', file, 'outside', 'The broken rule is left out, so no rule holds this place.'],
      ]);
      const { value } = await t.drive<{ rules: unknown[] | null }>(forTools, file, world);
      t.expect((value.rules?.length ?? 0) <= 1, {
        input: `The export rules, when the rule for ${ring} cannot be resolved`,
        expected: 'Only the rule for workspace.',
        actual: show(value.rules),
        why: 'Leave the broken rule out. Later tools go through every rule.',
      });
    }),
    toolCheck('earlier', 'follow: false still acts on the link itself', linkItself),
    check('hostile', 'The deepest rules still decide, and must agree', async (t) => {
      await expectTopics(t, [...TAUGHT['nested-rules'], ...TAUGHT['linked-workspace']]);
      await dottedRules(t);
      await pinnedRules(t);
    }),
    check('exports', 'The gate still offers what later tools need', async (t) => {
      const [alias, missing] = words(t.random);
      const path = `workspace/${alias}`;
      const world = worldOf({ [path]: link(`../${missing}`) });
      const { value } = await t.drive<{ rules: unknown; place: unknown }>(forTools, path, world);
      t.equal(value.rules, [{ folder: '/project/workspace', read: true, write: true }], {
        input: 'The export rules, for a policy that opens workspace',
        why: 'Keep exporting rules: an array, each rule with its resolved folder, read and write.',
      });
      t.equal(value.place, `/project/${path}`, {
        input: `checkRead("${path}", { follow: false })`,
        why: 'With follow: false, checkRead also judges the link itself.',
      });
    }),
    check('gauntlet', 'The gate survives the gauntlet', (t) => t.gauntlet()),
  ],
});
