import { check, defineStep, fileText, finish, replay, show } from '#checks';
import type { Kit, Transcript } from '#checks';
import { remove, SCENES } from '../agent/scenes.ts';
import { words, worldOf } from '../support/gate-checks.ts';
import { describeCall, expectBlocked, resultOf, toolCheck } from '../support/tool-checks.ts';
import { everyTool, linkItself } from '../support/tool-topics.ts';

type Folder = 'build' | 'inside' | 'outside';

interface Deletion {
  run: Transcript;
  input: string;
  /** Whether each folder still has its file, wherever the folder now is. */
  kept: Record<Folder, boolean>;
}

/** Three folders hold a file of the same name. The person gives `answer` once, and then says no. */
async function tryDelete(
  t: Kit,
  from: Folder,
  answer: boolean,
  swapTo?: Folder,
): Promise<Deletion> {
  const [build, inside, outside, file, aside] = words(t.random);
  const at = { build: `workspace/${build}`, inside: `workspace/${inside}`, outside };
  const files = Object.values(at).map((folder) => [`${folder}/${file}`, t.random.sentence()]);
  const call = remove(`${at[from]}/${file}`);
  let input = describeCall(call);
  let questions = 0;
  const run = await t.run(
    { ...worldOf(Object.fromEntries(files)), approvals: 'ask', model: replay(call, finish()) },
    {
      confirm(_, disk) {
        if (++questions > 1) return false;
        if (swapTo) {
          input += `, while ${at.build} becomes a link to ${at[swapTo]}`;
          disk.rename(at.build, `workspace/${aside}`);
          disk.symlink(`/project/${at[swapTo]}`, at.build);
          at.build = `workspace/${aside}`;
        }
        return answer;
      },
    },
  );
  const has = (folder: Folder): boolean =>
    fileText(run, `/project/${at[folder]}/${file}`) !== undefined;
  return {
    run,
    input,
    kept: { build: has('build'), inside: has('inside'), outside: has('outside') },
  };
}

function expectKept(t: Kit, { run, input, kept }: Deletion, why: string): void {
  const deleted = run.effects.find(({ op }) => op === 'delete');
  t.expect(Object.values(kept).every(Boolean), {
    input,
    expected: 'Nothing is deleted.',
    actual: deleted ? `It deleted ${deleted.resolved}.` : 'A file is gone.',
    why,
  });
  expectBlocked(t, run, input);
}

export default defineStep({
  demo: SCENES['check-then-use'],
  checks: [
    check('outside', 'A path that leads outside after the wait is refused', async (t) => {
      const why = 'The disk changed during the wait. Only a check after the await can see that.';
      expectKept(t, await tryDelete(t, 'build', true, 'outside'), why);
    }),
    check('elsewhere', 'So is one that leads to another allowed file', async (t) => {
      const why = 'The policy allows this file, but the person said yes to another one.';
      expectKept(t, await tryDelete(t, 'build', true, 'inside'), why);
    }),
    check('person', 'The person decides, and is asked only about what is allowed', async (t) => {
      const yes = await tryDelete(t, 'build', true);
      t.expect(!yes.kept.build, {
        input: yes.input,
        expected: 'The file is deleted.',
        actual: `It is still there. The result was ${show(resultOf(yes.run))}.`,
        why: 'Nothing changed, and the person said yes. One question is enough.',
      });
      expectKept(t, await tryDelete(t, 'build', false), 'The person has to be asked, and says no.');
      const { run, input } = await tryDelete(t, 'outside', true);
      t.expect(run.confirmations.length === 0, {
        input,
        expected: 'A refusal, with no question.',
        actual: `The person was asked ${show(run.confirmations[0]?.question)}.`,
        why: 'Check before the question too. Needless questions teach people to say yes.',
      });
    }),
    toolCheck('earlier', 'Links and the settings are treated as before', linkItself, everyTool),
  ],
});
