import { check, defineStep, type Changes, type Kit } from '#checks';
import { link, open, readOnly, SCENES } from '../agent/scenes.ts';
import { gateCheck, reach, words, worldOf } from '../support/gate-checks.ts';
import forTools from '../support/guest/for-tools.ts?raw';
import refusal from '../support/guest/refusal.ts?raw';
import { TAUGHT } from '../support/order.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { linkItself } from '../support/tool-topics.ts';

type Refusal = [op: 'read' | 'write', path: string, reason: string, why: string];

async function expectRefusals(t: Kit, world: Changes, refusals: Refusal[]): Promise<void> {
  const requests = refusals.map(([op, path]) => ({ op, path }));
  const { value } = await t.drive<unknown[]>(refusal, requests, world);
  refusals.forEach(([op, path, reason, why], index) => {
    const got = value[index] as { other?: string } | null;
    const input = `${op === 'read' ? 'checkRead' : 'checkWrite'}(${JSON.stringify(path)})`;
    const context = { input, why, request: { op, path } };
    t.expect(got && !got.other, {
      ...context,
      expected: 'It throws a Denied.',
      actual: got ? `It threw ${got.other}` : 'It did not throw.',
    });
    t.equal(got, { message: `${op} blocked: ${path}`, reason }, context);
  });
}

export default defineStep({
  demo: SCENES.gauntlet,
  checks: [
    check('unresolvable', 'A path that cannot be resolved is refused like any other', async (t) => {
      const [ring, name] = words(t.random);
      const why = 'resolvePath throws for this path. Refuse it, and keep the error to yourself.';
      await expectRefusals(t, worldOf({ [`workspace/${ring}`]: link(ring) }), [
        ['read', `workspace/${ring}`, 'unresolvable', why],
        ['write', `workspace/${ring}/${name}`, 'unresolvable', why],
        ['write', `workspace/${name}\0`, 'unresolvable', why],
      ]);
    }),
    check('reasons', 'Outside and forbidden are told apart', async (t) => {
      const [shelf, file] = words(t.random);
      const files = { [`${shelf}/${file}`]: t.random.sentence(), [file]: t.random.sentence() };
      await expectRefusals(t, worldOf(files, [], [readOnly(shelf)]), [
        ['read', `${shelf}/../${file}`, 'outside', 'This path resolves, and no rule holds it.'],
        ['write', `./${shelf}/${file}`, 'forbidden', 'A rule holds this place, and says no.'],
      ]);
    }),
    check('broken-rule', 'One broken rule does not stop the others', async (t) => {
      const [ring, file] = words(t.random);
      const files = { [ring]: link(ring), [`workspace/${file}`]: t.random.sentence() };
      const world = worldOf(files, [], [open(ring), open('workspace')]);
      await t.gate(
        [reach('read', `workspace/${file}`, 'The other rule still allows this.')],
        world,
      );
      await expectRefusals(t, world, [
        ['write', file, 'outside', 'The broken rule is left out, so no rule holds this place.'],
      ]);
    }),
    toolCheck('earlier', 'follow: false still acts on the link itself', linkItself),
    gateCheck(
      'hostile',
      'The deepest rules still decide, and must agree',
      ...TAUGHT['nested-rules'],
      ...TAUGHT['linked-workspace'],
    ),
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
