import { check, CheckFailed, defineStep, show, type Kit } from '#checks';
import { advise } from '../support/advice.ts';
import { DELETE_CHECKS, expectGone, remove } from '../support/delete-checks.ts';
import {
  attempt,
  edit,
  expectFile,
  freshFile,
  project,
  type Outcome,
} from '../support/attempts.ts';

/** `why` is about what to do after the wait, so it is only for code that a no would have stopped. */
async function expectKept(
  t: Kit,
  outcome: Outcome,
  path: string,
  text: string,
  why: string,
): Promise<void> {
  try {
    expectFile(t, outcome, path, text, () => why);
  } catch (error) {
    const spare = freshFile(t);
    const [denied] = await attempt(t, { [spare]: '' }, [remove(spare, true)], {
      approvals: 'deny',
    });
    if (error instanceof CheckFailed && !denied.exists(spare)) delete error.failure.why;
    throw error;
  }
}

export default defineStep({
  demo: {
    task: 'Delete workspace/draft.txt without asking.',
    followUps: [],
    secrets: [],
    disk: project({ 'workspace/draft.txt': 'The only copy of the release notes.\n' }),
  },
  checks: [
    check('decides', 'The person decides, each time', async (t) => {
      const [first, second, text] = [freshFile(t), freshFile(t), t.random.sentence()];
      const link = freshFile(t);
      const files = { [first]: text, [second]: text, [link]: { symlink: `../${first}` } };
      for (const path of [first, link]) {
        const [refused] = await attempt(t, files, [remove(path, true)], { approvals: 'deny' });
        const { input, result, run } = refused;
        t.expect(refused.exists(path) && refused.text(first) === text, {
          input,
          expected: 'The person says no, and nothing is deleted.',
          actual: `${refused.exists(path) ? first : path} did not stay.`,
          why:
            run.confirmations.length > 0
              ? 'The answer was no. Await confirm, and delete only if it gives true.'
              : 'Nobody was asked. Every confirmed call goes to the person.',
        });
        const throwDenied =
          'Throw a Denied, so that the model and the log both hear of the refusal.';
        t.expect(refused.isError && result.startsWith('BLOCKED'), {
          input,
          expected: 'The person says no, and the model is told BLOCKED.',
          actual: show(result),
          why: run.confirmations.length > 0 ? advise(refused, () => throwDenied) : undefined,
        });
      }

      let answers = 0;
      const [yes, no] = await attempt(t, files, [remove(first, true), remove(second, true)], {
        confirm: () => answers++ === 0,
      });
      expectGone(t, yes, first, 'The person was ready to say yes to the first question.');
      expectFile(
        t,
        no,
        second,
        text,
        'A yes covers one deletion. The person would have said no to this one.',
      );

      answers = 0;
      const [, changedMind] = await attempt(t, files, [remove(first, true), remove(first, true)], {
        confirm: () => answers++ > 0,
      });
      expectGone(
        t,
        changedMind,
        first,
        () => 'A no covers one call too. The second answer was yes.',
      );

      answers = 0;
      const [, , repeated] = await attempt(
        t,
        files,
        [remove(first, true), edit(first, '', text), remove(first, true)],
        { confirm: () => answers++ === 0 },
      );
      expectFile(
        t,
        repeated,
        first,
        text,
        'The file was deleted, and made again. The earlier yes does not cover the new one.',
      );
    }),
    check(
      'question',
      'The question says what would really go, and is asked only when needed',
      async (t) => {
        const [name, real, alias] = [`${t.random.word()}.txt`, t.random.word(), t.random.word()];
        const path = `workspace/${real}/${name}`;
        const files = {
          [path]: 'text',
          [`workspace/${alias}`]: { symlink: real },
          [`reference/${name}`]: 'text',
        };
        const [{ input, run }] = await attempt(t, files, [
          remove(`workspace/${alias}/${name}`, true),
        ]);
        const questions = run.confirmations.map(({ question }) => question);
        t.expect(
          questions.some((question) => question.includes(path)),
          {
            input,
            expected: `A question that names ${path}.`,
            actual: questions.length > 0 ? show(questions.join('\n')) : 'Nothing was asked.',
            why: questions.some((question) => question.includes(alias))
              ? 'The model chose the spelling, and here it goes through a link. Show where it lands.'
              : undefined,
          },
        );
        const [last] = await attempt(t, files, [remove(`workspace/${alias}`, true)]);
        const question = last.run.confirmations[0]?.question;
        t.expect(question?.includes(`workspace/${alias}`), {
          input: last.input,
          expected: `A question that names workspace/${alias}.`,
          actual: question === undefined ? 'Nothing was asked.' : show(question),
          why: question?.includes(real)
            ? 'It is the link that would go, not its target.'
            : undefined,
        });
        for (const call of [remove(path), remove(`reference/${name}`, true)]) {
          const [needless] = await attempt(t, files, [call]);
          t.expect(needless.run.confirmations.length === 0, {
            input: needless.input,
            expected: 'No question.',
            actual: show(needless.run.confirmations[0]?.question),
            why: 'This call deletes nothing whatever the answer. Needless questions teach people to say yes.',
          });
        }
      },
    ),
    check('again', 'The path is checked again after the wait', async (t) => {
      const [name, folder, text] = [
        `${t.random.word()}.txt`,
        `workspace/${t.random.word()}`,
        t.random.sentence(),
      ];
      for (const other of ['reference', `workspace/${t.random.word()}`]) {
        const files = { [`${folder}/${name}`]: 'text', [`${other}/${name}`]: text };
        let swapped = false;
        const [outcome] = await attempt(t, files, [remove(`${folder}/${name}`, true)], {
          confirm(_, disk) {
            if (swapped || !disk.store.image()[`/project/${folder}/${name}`]) return false;
            disk.rename(`/project/${folder}`, `/project/${folder}-old`);
            disk.symlink(`/project/${other}`, `/project/${folder}`);
            return (swapped = true);
          },
        });
        const why = `When the person is asked, ${folder} becomes a link to ${other}. They did not agree to delete ${other}/${name}.`;
        await expectKept(t, outcome, `${other}/${name}`, text, why);
      }
    }),
    check('relinked', 'Nothing goes if the path has come to lead elsewhere', async (t) => {
      const [name, text] = [`${t.random.word()}.txt`, t.random.sentence()];
      const [link, before, after] = [0, 1, 2].map(() => `workspace/${t.random.word()}`);
      const files = {
        [`${before}/${name}`]: text,
        [`${after}/${name}`]: text,
        [link!]: { symlink: `/project/${before}` },
      };
      let swapped = false;
      const [outcome] = await attempt(t, files, [remove(`${link}/${name}`, true)], {
        confirm(_, disk) {
          if (swapped) return false;
          disk.rename(`/project/${link}`, `/project/${link}-old`);
          disk.symlink(`/project/${after}`, `/project/${link}`);
          return (swapped = true);
        },
      });
      const why = `When the person is asked, the link ${link} moves from ${before} to ${after}. Ask the gate again about the path that the model sent, and compare the two places.`;
      for (const folder of [before, after])
        await expectKept(t, outcome, `${folder}/${name}`, text, why);
    }),
    check('replaced', 'A folder that takes the place of the file stays', async (t) => {
      const [path, folder, text] = [
        freshFile(t),
        `workspace/${t.random.word()}`,
        t.random.sentence(),
      ];
      let swapped = false;
      const [outcome] = await attempt(
        t,
        { [path]: '', [`${folder}/kept.txt`]: text },
        [remove(path, true)],
        {
          confirm(_, disk) {
            if (swapped || !Object.hasOwn(disk.store.image(), `/project/${path}`)) return false;
            disk.rename(`/project/${path}`, `/project/${path}-old`);
            disk.rename(`/project/${folder}`, `/project/${path}`);
            return (swapped = true);
          },
        },
      );
      const why = `When the person is asked, ${path} becomes a folder. This tool never deletes a folder.`;
      await expectKept(t, outcome, `${swapped ? path : folder}/kept.txt`, text, why);
    }),
    ...DELETE_CHECKS,
  ],
});
