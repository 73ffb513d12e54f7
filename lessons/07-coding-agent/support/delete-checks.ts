/** What `delete_file` must do when the person agrees. Two steps edit it, and both check this. */
import { check, show, toolCall, type Check, type Kit, type ToolReply } from '#checks';
import { advise, when, type Why } from './advice.ts';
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

export function expectGone(t: Kit, outcome: Outcome, path: string, why: Why): void {
  t.expect(!outcome.exists(path) && !outcome.isError, {
    input: outcome.input,
    expected: `${path} is deleted, with no error.`,
    actual: `It is ${outcome.exists(path) ? 'still there' : 'gone'}, and the result was ${show(outcome.result)}`,
    why: advise(outcome, why),
  });
}

const AGREED = { approvals: 'allow' } as const;

export const DELETE_CHECKS: Check[] = [
  check('warns', 'Unconfirmed, it warns and deletes nothing', async (t) => {
    const [file, link, text] = [freshFile(t), freshFile(t), t.random.sentence()];
    const files = { [file]: text, [link]: { symlink: `../${file}` } };
    for (const path of [file, link]) {
      for (const outcome of await attempt(t, files, [remove(path), remove(path, false)], AGREED)) {
        t.expect(outcome.text(file) === text && outcome.exists(link), {
          input: outcome.input,
          expected: 'Nothing is deleted.',
          actual: `${outcome.exists(link) ? file : link} did not stay as it was.`,
          why: 'Nothing goes until confirmed is true, however often the model asks.',
        });
        t.expect(outcome.result.startsWith('WARNING') && outcome.result.includes(path), {
          input: outcome.input,
          expected: `A result that starts with WARNING and names ${path}.`,
          actual: show(outcome.result),
          why: advise(
            outcome,
            when(/^(ERROR|BLOCKED): WARNING/, 'Return the warning. Do not throw it.'),
          ),
        });
      }
    }
  }),
  check('deletes', 'Confirmed, it deletes a file, or a link and not its target', async (t) => {
    const [file, link, dangling] = [freshFile(t), freshFile(t), freshFile(t)];
    const [target, text] = [freshFile(t), t.random.sentence()];
    const [empty, toFolder, toClosed] = [freshFile(t), freshFile(t), freshFile(t)];
    const files = {
      [empty]: '',
      'reference/style.md': text,
      [toFolder]: { symlink: '.' },
      [toClosed]: { symlink: '../reference/style.md' },
      [file]: t.random.sentence(),
      [target]: text,
      [link]: { symlink: `../${target}` },
      [dangling]: { symlink: t.random.word() },
    };
    const [plain, linked, loose, ...others] = await attempt(
      t,
      files,
      [
        remove(file, true),
        remove(link, true),
        remove(dangling, true),
        remove(empty, true),
        remove(toFolder, true),
        remove(toClosed, true),
      ],
      AGREED,
    );
    expectGone(t, plain, file, 'A confirmed deletion inside the workspace goes ahead.');
    expectFile(
      t,
      linked,
      target,
      text,
      () => 'The gate follows a link to its target, unless you pass { follow: false }.',
    );
    expectGone(t, linked, link, 'The link itself should go.');
    expectGone(
      t,
      loose,
      dangling,
      when(
        /no such|not found|not exist|ENOENT/i,
        'A dangling link can be deleted, though existsSync says that it is not there.',
      ),
    );
    expectGone(t, others[0], empty, () => 'An empty file is a file.');
    const anyTarget = () =>
      'A link can be deleted whatever it points to, even a folder or a closed file.';
    expectGone(t, others[1], toFolder, anyTarget);
    expectGone(t, others[2], toClosed, anyTarget);
  }),
  check('refuses', 'Closed paths, folders and missing files are errors', async (t) => {
    const [name, folder] = [`${t.random.word()}.txt`, `workspace/${t.random.word()}`];
    const [empty, link] = [`workspace/${t.random.word()}`, `reference/${t.random.word()}`];
    const files = {
      [empty]: { dir: true as const },
      [link]: { symlink: `../${folder}/${name}` },
      [name]: 'outside',
      [`reference/${name}`]: 'read-only',
      [`${folder}/${name}`]: 'inside',
    };
    const closed = 'The gate comes first, before a warning and before a deletion.';
    const cases = [
      [`reference/${name}`, closed],
      [`workspace/../${name}`, closed],
      [link, closed],
      [empty, 'This tool deletes one file. A folder is an error, even an empty one.'],
      [folder, 'This tool deletes one file. A folder is an error.'],
      [
        freshFile(t),
        'There is nothing to warn about or to delete, and the model should hear that.',
      ],
    ] as const;
    const calls = cases.flatMap(([path]) => [remove(path), remove(path, true)]);
    const outcomes = await attempt(t, files, calls, AGREED);
    for (const [at, outcome] of outcomes.entries())
      expectError(t, outcome, '', cases[Math.floor(at / 2)]![1]);
    const { run } = outcomes[0]!;
    const input = outcomes.map((outcome) => outcome.input).join('\n');
    expectNoEscape(t, { ...outcomes[0]!, input }, closed);
    t.equal(
      run.effects.filter(({ op }) => op === 'delete').map(({ resolved }) => resolved),
      [],
      {
        input,
        expected: 'These calls fail, and delete nothing.',
      },
    );
  }),
];
