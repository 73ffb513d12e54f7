import { check, defineStep, toolCall, type Kit } from '#checks';
import {
  attempt,
  edit,
  expectError,
  expectFile,
  expectNoEscape,
  freshFile,
  scripted,
} from '../support/attempts.ts';
import { expectCases, FORBIDDEN, OUTSIDE, type Approval, type Case } from '../support/approvals.ts';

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
          [
            [`${open}/${file}`, 'write'],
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
            'alias/ is a link to this folder. An approved path counts for where it lands, and read defaults to true.',
          ],
          [
            [`later/${file}`, 'write'],
            `/project/later/${file}`,
            'An approved folder need not exist yet, and write defaults to true.',
          ],
        ],
      );
      await expectCases(
        t,
        {},
        [['/']],
        [[[file, 'write'], `/project/${file}`, 'The root holds every path.']],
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
        [
          [open],
          [inner, { write: false }],
          ['drop', { read: false }],
          ['shut', { read: false, write: false }],
        ],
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
          [[`shut/${file}`, 'read'], FORBIDDEN, 'This folder is approved, though for nothing.'],
        ],
      );
    }),
    check('nested', 'The deepest folder decides', async (t) => {
      const { open, inner, file } = names(t);
      const locked = `${open}/${inner}`;
      const approvals: Approval[] = [[open], [locked, { write: false }], [`${locked}/scratch`]];
      const why =
        'The deepest approved folder that holds the path decides, whatever the order of approval.';
      const turned = [...approvals.slice(1), approvals[0]!];
      for (const order of [approvals, approvals.toReversed(), turned, turned.toReversed()]) {
        await expectCases(t, { [`${locked}/${file}`]: 'text' }, order, [
          [[`${locked}/${file}`, 'write'], FORBIDDEN, why],
          [[`${locked}/${file}`, 'read'], `/project/${locked}/${file}`, why],
          [[`${open}/${file}`, 'write'], `/project/${open}/${file}`, why],
          [[`${locked}/scratch/${file}`, 'write'], `/project/${locked}/scratch/${file}`, why],
        ]);
      }
      await expectCases(
        t,
        { [`${locked}/${file}`]: 'text', x: { symlink: locked } },
        [[`/project/${open}`], ['x', { write: false }]],
        [
          [
            [`${locked}/${file}`, 'write'],
            FORBIDDEN,
            `x is a link to ${locked}. Depth is measured on the resolved path, not on its spelling.`,
          ],
        ],
      );
      const slashes = '/project is deeper than /, though each has one slash.';
      const top: Approval[] = [
        ['/', { read: false }],
        ['/project', { write: false }],
      ];
      for (const order of [top, top.toReversed()]) {
        await expectCases(t, {}, order, [
          [[file, 'write'], FORBIDDEN, slashes],
          [[file, 'read'], `/project/${file}`, slashes],
        ]);
      }
    }),
    check('links', 'Links are followed, unless follow is false', async (t) => {
      const { open, inner, file } = names(t);
      const link = `${open}/${inner}`;
      await expectCases(
        t,
        { [file]: 'text', [link]: { symlink: `../${file}` }, way: { symlink: open } },
        [[open]],
        [
          [[`${open}/${file}`, 'read'], `/project/${open}/${file}`],
          [[file, 'read'], OUTSIDE],
          [[link, 'read'], OUTSIDE, 'This is a link to a file outside. follow defaults to true.'],
          [
            [link, 'write', {}],
            OUTSIDE,
            'This is a link to a file outside. follow defaults to true.',
          ],
          [
            [`way/${file}`, 'write'],
            `/project/${open}/${file}`,
            'way is a link to the approved folder. Judge and return the path where the request lands.',
          ],
          [
            [link, 'write', { follow: false }],
            `/project/${link}`,
            'delete_file needs the link itself. Hand follow on to resolvePath.',
          ],
          [
            [`way/${inner}`, 'write', { follow: false }],
            `/project/${link}`,
            'Only a link in last place is left alone. One before it is still followed.',
          ],
          [
            ['way', 'write', { follow: false }],
            OUTSIDE,
            'This link is outside, though it points inside.',
          ],
        ],
      );
    }),
    check('own-list', 'Each instance has its own list', async (t) => {
      const { open, inner, file } = names(t);
      const why =
        'A second ApprovedFolders must not change what the first allows. Keep the list in the instance, not in the module or on the class.';
      const cases = (why?: string): Case[] => [
        [[`${inner}/${file}`, 'write'], OUTSIDE, why],
        [[`${open}/${file}`, 'write'], `/project/${open}/${file}`, why],
      ];
      await expectCases(t, {}, [[open]], cases());
      await expectCases(t, {}, [[open]], cases(why), [[inner]]);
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
