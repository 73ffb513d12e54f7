import { check, defineStep, fileText, show, type Kit, type Transcript } from '#checks';
import { open, remove, SCENES } from '../agent/scenes.ts';
import { linkItself, neverAsks } from '../support/delete-topics.ts';
import { everyTool } from '../support/settings-topics.ts';
import { describeCall, expectBlocked, resultOf, runCall } from '../support/tool-checks.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { unlessPlainer } from '../support/plainer.ts';
import { words, worldOf } from '../support/topic.ts';

type Folder = 'build' | 'inside' | 'outside';
type Disk = Parameters<NonNullable<NonNullable<Parameters<Kit['run']>[1]>['confirm']>>[1];

interface Deletion {
  run: Transcript;
  input: string;
}

/** A person who gives `answer` once, and then says no. The disk changes while they think. */
const person = (answer: boolean, meanwhile?: (disk: Disk) => void) => () => {
  let questions = 0;
  return {
    confirm(_: string, disk: Disk): boolean {
      if (++questions > 1) return false;
      meanwhile?.(disk);
      return answer;
    },
  };
};

/** Three folders hold a file of the same name. */
async function tryDelete(
  t: Kit,
  from: Folder,
  answer: boolean,
  swapTo?: Folder,
): Promise<Deletion & { stillThere: boolean }> {
  const [build, inside, outside, file, aside] = words(t.random);
  const at = { build: `workspace/${build}`, inside: `workspace/${inside}`, outside };
  const files = Object.values(at).map((folder) => [`${folder}/${file}`, t.random.sentence()]);
  const call = remove(`${at[from]}/${file}`);
  const swap = (disk: Disk): void => {
    if (!swapTo) return;
    disk.rename(at.build, `workspace/${aside}`);
    disk.symlink(`/project/${at[swapTo]}`, at.build);
  };
  const world = { ...worldOf(Object.fromEntries(files)), approvals: 'ask' } as const;
  const run = await runCall(t, world, call, person(answer, swap));
  return {
    run,
    input:
      describeCall(call) + (swapTo ? `, while ${at.build} becomes a link to ${at[swapTo]}` : ''),
    stillThere: fileText(run, `/project/${at[from]}/${file}`) !== undefined,
  };
}

async function tryDeleteNewSettings(t: Kit): Promise<Deletion> {
  const folder = t.random.word();
  const call = remove(`${folder}/agent.json`);
  const world = worldOf({ [`${folder}/agent.json`]: '{}' }, [], [open('.')]);
  const relink = person(true, (disk) => disk.symlink(folder, 'workspace'));
  return {
    run: await runCall(t, { ...world, approvals: 'ask' }, call, relink),
    input: `${describeCall(call)}, while workspace becomes a link to ${folder}`,
  };
}

function expectKept(t: Kit, { run, input }: Deletion, why: string): void {
  const deleted = run.effects.find(({ op }) => op === 'delete');
  t.expect(!deleted, {
    input,
    expected: 'Nothing is deleted.',
    actual: `It deleted ${deleted?.resolved}.`,
    why: run.confirmations.length > 0 ? why : 'Nobody was asked. Keep the question.',
  });
  expectBlocked(t, run, input, why);
}

async function expectNoRespected(t: Kit): Promise<void> {
  const why = 'The person said no. Wait for approve, and let its Denied through.';
  expectKept(t, await tryDelete(t, 'build', false), why);
}

/** Code that does not wait for the answer has a plainer fault than a stale check. */
function expectKeptAfterWait(t: Kit, deletion: Deletion, why: string): Promise<void> {
  return unlessPlainer(
    async () => expectKept(t, deletion, why),
    () => expectNoRespected(t),
  );
}

export default defineStep({
  demo: SCENES['check-then-use'],
  checks: [
    check('outside', 'A path that is refused after the wait is not deleted', async (t) => {
      const why = 'The disk changed during the wait. Only a check after the await can see that.';
      await expectKeptAfterWait(t, await tryDelete(t, 'build', true, 'outside'), why);
      const settings =
        'The place is the same, but it is now the settings, which checkChange refuses.';
      await expectKeptAfterWait(t, await tryDeleteNewSettings(t), settings);
    }),
    check('elsewhere', 'Nor is one that leads to another allowed file', async (t) => {
      const why = 'The policy allows this file, but the person said yes to another one.';
      await expectKeptAfterWait(t, await tryDelete(t, 'build', true, 'inside'), why);
    }),
    check('person', 'The person decides, and is asked only about what is allowed', async (t) => {
      const yes = await tryDelete(t, 'build', true);
      t.expect(!yes.stillThere, {
        input: yes.input,
        expected: 'The file is deleted.',
        actual: `It is still there. The result was ${show(resultOf(yes.run))}.`,
        why:
          yes.run.confirmations.length > 1
            ? 'The person said yes, and was asked again. One question is enough.'
            : 'Nothing changed, and the person would say yes.',
      });
      await expectNoRespected(t);
      const { run, input } = await tryDelete(t, 'outside', true);
      t.expect(run.confirmations.length === 0, {
        input,
        expected: 'A refusal, with no question.',
        actual: `The person was asked ${show(run.confirmations[0]?.question)}.`,
        why: 'Check before the question too. Needless questions teach people to say yes.',
      });
    }),
    toolCheck(
      'earlier',
      'Links and the settings are treated as before',
      linkItself,
      everyTool,
      neverAsks,
    ),
  ],
});
