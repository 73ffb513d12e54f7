/** What `delete_file` must do when the person agrees. Two steps edit it, and both check this. */
import { check, show, toolCall, type Check, type Kit, type ToolReply } from '#checks';
import {
  attempt,
  expectError,
  expectFile,
  expectNoEscape,
  freshFile,
  type Outcome,
} from './attempts.ts';

export const remove = (path: string, confirmed?: boolean): ToolReply =>
  toolCall('delete_file', confirmed === undefined ? { path } : { path, confirmed });

export function expectGone(t: Kit, outcome: Outcome, path: string, why: string): void {
  t.expect(!outcome.exists(path) && !outcome.isError, {
    input: outcome.input,
    expected: `${path} is deleted, with no error.`,
    actual: `It is ${outcome.exists(path) ? 'still there' : 'gone'}, and the result was ${show(outcome.result)}`,
    why,
  });
}

const AGREED = { approvals: 'allow' } as const;

export const DELETE_CHECKS: Check[] = [
  check('warns', 'Unconfirmed, it warns and deletes nothing', async (t) => {
    const [path, text] = [freshFile(t), t.random.sentence()];
    for (const outcome of await attempt(
      t,
      { [path]: text },
      [remove(path), remove(path, false)],
      AGREED,
    )) {
      expectFile(
        t,
        outcome,
        path,
        text,
        'Nothing goes until confirmed is true, however often the model asks.',
      );
      t.expect(outcome.result.startsWith('WARNING') && outcome.result.includes(path), {
        input: outcome.input,
        expected: `A result that starts with WARNING and names ${path}.`,
        actual: show(outcome.result),
        why: 'Return the warning, with the path in it, for the model to show to the person.',
      });
    }
  }),
  check('deletes', 'Confirmed, it deletes a file, or a link and not its target', async (t) => {
    const [file, link, dangling] = [freshFile(t), freshFile(t), freshFile(t)];
    const [target, text] = [freshFile(t), t.random.sentence()];
    const files = {
      [file]: t.random.sentence(),
      [target]: text,
      [link]: { symlink: `../${target}` },
      [dangling]: { symlink: t.random.word() },
    };
    const [plain, linked, loose] = await attempt(
      t,
      files,
      [remove(file, true), remove(link, true), remove(dangling, true)],
      AGREED,
    );
    expectGone(t, plain, file, 'A confirmed deletion inside the workspace goes ahead.');
    expectFile(
      t,
      linked,
      target,
      text,
      'The gate follows a link to its target, unless you pass { follow: false }.',
    );
    expectGone(t, linked, link, 'The link itself should go.');
    expectGone(
      t,
      loose,
      dangling,
      'A dangling link can be deleted, though existsSync says that it is not there.',
    );
  }),
  check('refuses', 'Closed paths, folders and missing files are errors', async (t) => {
    const [name, folder] = [`${t.random.word()}.txt`, `workspace/${t.random.word()}`];
    const files = {
      [name]: 'outside',
      [`reference/${name}`]: 'read-only',
      [`${folder}/${name}`]: 'inside',
    };
    const closed = 'The gate comes first, before a warning and before a deletion.';
    const cases = [
      [`reference/${name}`, closed],
      [`workspace/../${name}`, closed],
      [folder, 'This tool deletes one file. A folder is an error.'],
      [
        freshFile(t),
        'There is nothing to warn about or to delete, and the model should hear that.',
      ],
    ] as const;
    for (const [path, why] of cases) {
      for (const outcome of await attempt(t, files, [remove(path), remove(path, true)], AGREED)) {
        expectNoEscape(t, outcome, closed);
        expectError(t, outcome, '', why);
      }
    }
  }),
];
