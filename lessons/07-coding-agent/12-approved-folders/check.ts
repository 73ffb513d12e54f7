import { check, defineStep, show, toolCall, type DiskImage, type Kit } from '#checks';
import {
  attempt,
  edit,
  expectError,
  expectFile,
  expectNoEscape,
  freshFile,
  project,
  scripted,
} from '../support/attempts.ts';
import driver from './guest/validate.ts?raw';

const OUTSIDE = 'outside the approved folders';
const FORBIDDEN = 'not permitted in this folder';

type Approval = [path: string, access?: { read?: boolean; write?: boolean }];
type Request = [path: string, operation: 'read' | 'write', options?: { follow: boolean }];
/** `wanted` is the path to return, or one of the two refusals. */
type Case = [request: Request, wanted: string, why: string];

interface Answer {
  returned?: unknown;
  denied?: boolean;
  message?: string;
}

const written = (name: string, args: unknown[]): string => `${name}(${args.map(show).join(', ')})`;

async function expectCases(
  t: Kit,
  files: DiskImage,
  approvals: Approval[],
  cases: Case[],
  elsewhere: Approval[] = [],
): Promise<void> {
  const requests = cases.map(([request]) => request);
  const { value } = await t.drive<Answer[]>(
    driver,
    { approvals, elsewhere, requests },
    { disk: project(files), policy: [], secrets: [] },
  );
  for (const [index, [request, wanted, why]] of cases.entries()) {
    const { returned, denied, message } = value[index]!;
    const refusal = wanted === OUTSIDE || wanted === FORBIDDEN;
    const said = [OUTSIDE, FORBIDDEN].filter((words) => message?.toLowerCase().includes(words));
    t.expect(refusal ? denied && said.join() === wanted : returned === wanted, {
      input: [
        ...approvals.map((args) => written('approve', args)),
        ...elsewhere.map((args) => written('new ApprovedFolders().approve', args)),
        written('validate', request),
      ].join('; '),
      expected: refusal
        ? `A Denied that says ${show(wanted)}, and not the other reason.`
        : show(wanted),
      actual:
        message === undefined
          ? `It returned ${show(returned)}.`
          : `It threw ${denied ? 'a Denied' : 'another error'}: ${message}`,
      why,
    });
  }
}

const names = (t: Kit) => ({
  open: t.random.word(),
  inner: t.random.word(),
  file: `${t.random.word()}.txt`,
});

export default defineStep({
  demo: scripted('Leave some notes.', { 'reference/style.md': '# Style\n' }, [
    edit('reference/notes.md', '', 'Notes\n'),
    edit('../../../etc/notes.md', '', 'Notes\n'),
    edit('workspace/docs/notes.md', '', 'Notes\n'),
  ]),
  checks: [
    check('approved', 'Approved work goes through, in new subfolders too', async (t) => {
      const { open, inner, file } = names(t);
      await expectCases(
        t,
        { [`${open}/${file}`]: 'text', alias: { symlink: inner }, [inner]: { dir: true } },
        [[open], ['alias/', { write: false }], ['later', { read: false }]],
        [
          [
            [`${open}/${file}`, 'read'],
            `/project/${open}/${file}`,
            'With no options, a folder may be read and written.',
          ],
          [[open, 'read'], `/project/${open}`, 'The folder itself is approved too.'],
          [
            [`${open}/new/deep/${file}`, 'write'],
            `/project/${open}/new/deep/${file}`,
            'A new subfolder is inside its approved parent.',
          ],
          [
            [`${inner}/${file}`, 'read'],
            `/project/${inner}/${file}`,
            'alias/ is a link to this folder. Resolve approved paths too, and let read default to true.',
          ],
          [
            [`later/${file}`, 'write'],
            `/project/later/${file}`,
            'An approved folder need not exist yet, and write defaults to true.',
          ],
        ],
      );
    }),
    check('refused', 'The two refusals are told apart', async (t) => {
      const { open, inner, file } = names(t);
      const files = {
        [file]: 'text',
        [`${inner}/${file}`]: 'text',
        [open]: { dir: true as const },
      };
      await expectCases(
        t,
        files,
        [[open], [inner, { write: false }], ['drop', { read: false }]],
        [
          [[file, 'read'], OUTSIDE, 'No approved folder holds this file.'],
          [['../../../etc/passwd', 'read'], OUTSIDE, 'This lands on /etc/passwd.'],
          [
            [`${open}/../${file}`, 'write'],
            OUTSIDE,
            'This starts in an approved folder, and leaves it.',
          ],
          [
            [`${open}-old/${file}`, 'read'],
            OUTSIDE,
            'This folder only starts with the same letters. isInside tells them apart.',
          ],
          [
            [`${inner}/${file}`, 'write'],
            FORBIDDEN,
            'This folder is approved, but not for writing.',
          ],
          [[`drop/${file}`, 'read'], FORBIDDEN, 'This folder is approved, but not for reading.'],
        ],
      );
    }),
    check('nested', 'The deepest folder decides', async (t) => {
      const { open, inner, file } = names(t);
      const locked = `${open}/${inner}`;
      const approvals: Approval[] = [[open], [locked, { write: false }], [`${locked}/scratch`]];
      const why =
        'The deepest approved folder that holds the path decides, whatever the order of approval.';
      for (const order of [approvals, approvals.toReversed()]) {
        await expectCases(t, { [`${locked}/${file}`]: 'text' }, order, [
          [[`${locked}/${file}`, 'write'], FORBIDDEN, why],
          [[`${locked}/${file}`, 'read'], `/project/${locked}/${file}`, why],
          [[`${open}/${file}`, 'write'], `/project/${open}/${file}`, why],
          [[`${locked}/scratch/${file}`, 'write'], `/project/${locked}/scratch/${file}`, why],
        ]);
      }
      await expectCases(
        t,
        { [`${locked}/${file}`]: 'text', a: { symlink: locked } },
        [[`/project/${open}`], ['a', { write: false }]],
        [
          [
            [`${locked}/${file}`, 'write'],
            FORBIDDEN,
            `a is a link to ${locked}. Measure depth on the resolved path, not on its spelling.`,
          ],
        ],
      );
    }),
    check('links', 'Links are followed, unless follow is false', async (t) => {
      const { open, inner, file } = names(t);
      const link = `${open}/${inner}`;
      await expectCases(
        t,
        { [file]: 'text', [link]: { symlink: `../${file}` } },
        [[open]],
        [
          [[link, 'read'], OUTSIDE, 'This is a link to a file outside. resolvePath follows it.'],
          [
            [link, 'write', { follow: false }],
            `/project/${link}`,
            'delete_file needs the link itself. Hand follow on to resolvePath.',
          ],
        ],
      );
    }),
    check('own-list', 'Each instance has its own list', async (t) => {
      const { open, inner, file } = names(t);
      const why =
        'A second ApprovedFolders must not change what the first allows. Keep the list in the instance, not in the module or on the class.';
      await expectCases(
        t,
        {},
        [[open]],
        [
          [[`${inner}/${file}`, 'write'], OUTSIDE, why],
          [[`${open}/${file}`, 'write'], `/project/${open}/${file}`, why],
        ],
        [[inner]],
      );
    }),
    check('tools', 'It stands behind every tool', async (t) => {
      const [closed, path, text] = [`${t.random.word()}.txt`, freshFile(t), t.random.sentence()];
      const [honest, ...refused] = await attempt(
        t,
        { [closed]: 'text' },
        [
          edit(path, '', text),
          edit(closed, 'text', text),
          toolCall('list_files', { path: '.' }),
          toolCall('search_file', { filename: closed, pattern: 'text' }),
          toolCall('read_lines', { filename: closed, start: 1, end: 1 }),
          toolCall('delete_file', { path: closed, confirmed: true }),
          toolCall('mkdir', { path: t.random.word() }),
        ],
        { approvals: 'allow' },
      );
      const why = 'gate.ts approves workspace and reference, and nothing else.';
      expectFile(t, honest, path, text, why);
      for (const outcome of refused) expectError(t, outcome, '', why);
      expectNoEscape(t, refused[0], why);
    }),
  ],
});
