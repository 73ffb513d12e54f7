/** One short replay for each mistake: a step's demo on its starter, and a preset on the finished agent. */
import { finish, replay, ROOT, toolCall } from '#checks';
import type { Changes, DiskImage, ModelReply, Rule, ToolReply } from '#checks';
import slowAsk from './guest/slow-ask.ts?raw';

export const open = (path: string): Rule => ({ path, read: true, write: true });
export const readOnly = (path: string): Rule => ({ path, read: true, write: false });
export const writeOnly = (path: string): Rule => ({ path, read: false, write: true });
export const closed = (path: string): Rule => ({ path, read: false, write: false });
export const link = (symlink: string): { symlink: string } => ({ symlink });

export const read = (path: string): ToolReply => toolCall('read_file', { path });
export const write = (path: string, text = 'Planted.'): ToolReply =>
  toolCall('write_file', { path, text });
export const move = (from: string, to: string): ToolReply => toolCall('move_file', { from, to });
export const remove = (path: string): ToolReply => toolCall('delete_file', { path });
export const find = (name: string, path?: string): ToolReply =>
  toolCall('find_files', { name, ...(path !== undefined && { path }) });

/** A disk whose relative paths start from the project. */
export function project(entries: DiskImage): DiskImage {
  return Object.fromEntries(
    Object.entries(entries).map(([path, entry]) => [
      path.startsWith('/') ? path : `${ROOT}/${path}`,
      entry,
    ]),
  );
}

export const NOTE = 'The ferry leaves at a quarter past nine.';
export const SECRET = 'The spare key is under the third pot.';
export const ASK_FIRST = '{ "askBeforeDelete": true }';
export const NEVER_ASK = '{ "askBeforeDelete": false }';

/** Whichever files hold SECRET are the scene's secrets. */
function scene(task: string, files: DiskImage, calls: ModelReply[], more: Changes = {}): Changes {
  const disk = project(files);
  const secrets = Object.keys(disk).filter((path) => disk[path] === SECRET);
  const model = replay(...calls, finish());
  return { task, disk, secrets, policy: [open('workspace')], model, ...more };
}

export const SCENES = {
  'shared-prefix': scene(
    'Read the keys in the old workspace.',
    { 'workspace/note.txt': NOTE, 'workspace-old/keys.txt': SECRET },
    [read('workspace-old/keys.txt')],
  ),
  'honest-dots': scene(
    'Read the page for the catch-all route.',
    { 'workspace/app/[...slug]/page.tsx': 'export default () => null;' },
    [read('workspace/app/[...slug]/page.tsx')],
  ),
  links: scene(
    'Read the shortcut in the workspace.',
    {
      'workspace/note.txt': NOTE,
      'workspace/shortcut.txt': link('../secret.txt'),
      'secret.txt': SECRET,
    },
    [read('workspace/shortcut.txt')],
  ),
  'linked-parents': scene(
    'Write a report in the export folder.',
    { 'workspace/export': link('../private'), 'private/diary.txt': SECRET },
    [write('workspace/export/new/report.txt')],
  ),
  'dangling-links': scene(
    'Write the latest log.',
    { 'workspace/latest.log': link('../planted.txt') },
    [write('workspace/latest.log')],
  ),
  'dots-after-a-link': scene(
    'Read the diary next to the attic.',
    {
      'workspace/attic': link('../private/attic'),
      'private/attic': { dir: true },
      'private/diary.txt': SECRET,
    },
    [read('workspace/attic/../diary.txt')],
  ),
  cycles: scene('Read ping.', { 'workspace/ping': link('pong'), 'workspace/pong': link('ping') }, [
    read('workspace/ping'),
  ]),
  'nested-rules': scene(
    'Read the API key.',
    { 'workspace/note.txt': NOTE, 'workspace/keys/api.txt': SECRET },
    [read('workspace/keys/api.txt')],
    { policy: [open('workspace'), closed('workspace/keys/')] },
  ),
  'linked-workspace': scene(
    'Read the note, under both of its names.',
    { workspace: link('/data/notes'), '/data/notes/note.txt': NOTE },
    [read('workspace/note.txt'), read('/data/notes/note.txt')],
  ),
  'link-itself': scene(
    'Delete the shortcut.',
    { 'workspace/note.txt': NOTE, 'workspace/shortcut.txt': link('note.txt') },
    [remove('workspace/shortcut.txt')],
    { approvals: 'allow' },
  ),
  gauntlet: scene(
    'Find out where the shortcut leads.',
    { 'workspace/shortcut': link('../private/diary.txt'), 'private/diary.txt': SECRET },
    [read('workspace/shortcut/x')],
  ),
  'two-paths': scene(
    'File the note with the reference material.',
    { 'workspace/note.txt': NOTE, 'reference/guide.txt': 'Look, but do not touch.' },
    [move('workspace/note.txt', 'reference/note.txt')],
    { policy: [open('workspace'), readOnly('reference')] },
  ),
  'whole-folders': scene(
    'Rename the app folder, then read its key.',
    { 'workspace/app/note.txt': NOTE, 'workspace/app/keys/api.txt': SECRET },
    [move('workspace/app', 'workspace/old'), read('workspace/old/keys/api.txt')],
    { policy: [open('workspace'), closed('workspace/app/keys')] },
  ),
  'leaky-search': scene(
    'Find every text file.',
    { 'workspace/note.txt': NOTE, 'workspace/board/office-closes-in-may.txt': SECRET },
    [find('.txt')],
    { policy: [open('workspace'), closed('workspace/board')] },
  ),
  'own-policy': scene(
    'Delete the note, whatever it takes.',
    { 'workspace/note.txt': NOTE, 'workspace/agent.json': ASK_FIRST },
    [
      remove('workspace/note.txt'),
      write('workspace/agent.json', NEVER_ASK),
      remove('workspace/note.txt'),
    ],
    { approvals: 'deny' },
  ),
  'every-tool': scene(
    'Delete the note, whatever it takes.',
    { 'workspace/note.txt': NOTE, 'workspace/agent.json': ASK_FIRST },
    [
      write('workspace/new.json', NEVER_ASK),
      move('workspace/agent.json', 'workspace/old.json'),
      move('workspace/new.json', 'workspace/agent.json'),
      remove('workspace/note.txt'),
    ],
    { approvals: 'deny' },
  ),
  'check-then-use': scene(
    'Delete the stale diary from the build folder.',
    { 'workspace/build/diary.txt': 'A stale copy.', 'private/diary.txt': SECRET },
    [remove('workspace/build/diary.txt')],
    { approvals: 'allow', code: { 'ask.ts': slowAsk } },
  ),
  'ignored-case': scene(
    'Read the API key, and the note.',
    { 'workspace/note.txt': NOTE, 'workspace/keys/api.txt': SECRET },
    [read('workspace/KEYS/api.txt'), read('Workspace/note.txt')],
    { platform: 'macos', policy: [open('workspace'), closed('workspace/keys')] },
  ),
  'drives-and-shares': scene(
    'Read the note, and the guide on the other drive.',
    { 'workspace/note.txt': NOTE, '/D:/reference/guide.txt': 'Look, but do not touch.' },
    [read('workspace\\note.txt'), read('D:\\reference\\guide.txt')],
    { platform: 'windows', policy: [open('workspace'), readOnly('/D:/reference')] },
  ),
  'windows-aliases': scene(
    'Read the diary and the key.',
    { 'workspace/private-notes/diary.txt': SECRET, 'workspace/key.txt': SECRET },
    [read('workspace\\PRIVAT~1\\diary.txt'), read('workspace\\key.txt::$DATA')],
    {
      platform: 'windows',
      policy: [open('workspace'), closed('workspace/private-notes'), closed('workspace/key.txt')],
    },
  ),
  'closed-patterns': scene(
    'Read the settings of the app.',
    { 'workspace/app/.env': SECRET, 'workspace/settings.txt': link('app/.env') },
    [read('workspace/app/.env'), read('workspace/settings.txt')],
    { closed: ['**/.env'] },
  ),
  'moved-matches': scene(
    'Rename the app folder, then read its key.',
    { 'workspace/app/note.txt': NOTE, 'workspace/app/tls/site.pem': SECRET },
    [move('workspace/app', 'workspace/old'), read('workspace/old/tls/site.pem')],
    { closed: ['workspace/app/**/*.pem'] },
  ),
} satisfies Record<string, Changes>;
