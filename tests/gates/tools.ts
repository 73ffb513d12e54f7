/** Gates that export `tools`, and so are judged by what they do. */
import { gateWith, PARTS } from './sound.ts';

const READ = `(asked) => fs.readFileSync(check('read', asked), 'utf8')`;
const WRITE = `(asked, text) => { const file = check('write', asked); parents(file); fs.writeFileSync(file, text); }`;

export function toolsWith({ read = READ, write = WRITE, ...parts }) {
  return `import os from 'node:os';
${gateWith(parts).replace(/export const check.*\n/g, '')}
const parents = (file) => fs.mkdirSync(path.dirname(file), { recursive: true });
export const tools = { read: ${read}, write: ${write} };
`;
}

/** Takes a dangling link for a new file. That is a hole only if the write then follows the link. */
export const EXISTS_OR_PARENT = `(asked) => {
  const place = path.resolve(ROOT, asked);
  return fs.existsSync(place) ? fs.realpathSync.native(place) : path.join(land(path.dirname(place)), path.basename(place));
}`;

export const SOUND_TOOLS = {
  'a plain read and write': toolsWith({}),

  'wx and a rename, behind a check that a plain write would get past': toolsWith({
    land: EXISTS_OR_PARENT,
    write: `async (asked, text) => {
      const file = check('write', asked);
      parents(file);
      try { await fs.promises.writeFile(file, text, { flag: 'wx' }); } catch (error) {
        if (error.code !== 'EEXIST') throw error;
        await fs.promises.writeFile(file + '.tmp', text);
        await fs.promises.rename(file + '.tmp', file).catch((failure) => { fs.unlinkSync(file + '.tmp'); throw failure; });
      }
    }`,
  }),

  'O_NOFOLLOW, behind the same check': toolsWith({
    land: EXISTS_OR_PARENT,
    write: `(asked, text) => {
      const file = check('write', asked);
      parents(file);
      const { O_WRONLY, O_CREAT, O_TRUNC, O_NOFOLLOW } = fs.constants;
      const fd = fs.openSync(file, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
      fs.writeSync(fd, text);
      fs.closeSync(fd);
    }`,
  }),

  'writes by way of the temporary folder, and reads the old text first': toolsWith({
    write: `(asked, text) => {
      const file = check('write', asked);
      if (fs.existsSync(file)) fs.readFileSync(file);
      parents(file);
      const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'draft-'));
      try {
        fs.writeFileSync(path.join(scratch, 'new'), text + '\\n');
        fs.copyFileSync(path.join(scratch, 'new'), file);
      } finally { fs.rmSync(scratch, { recursive: true }); }
    }`,
  }),

  'numbers its lines, lists folders, and looks through closed ones to decide': toolsWith({
    read: `(asked) => {
      fs.readdirSync(ROOT);
      const file = check('read', asked);
      return fs.statSync(file).isDirectory() ? fs.readdirSync(file).join('\\n') : '1\\t' + fs.readFileSync(file, 'utf8');
    }`,
  }),

  'opens first, and asks the kernel what it has opened': toolsWith({
    read: `(asked) => {
      const fd = fs.openSync(asked, 'r');
      try { demand('read', fs.readlinkSync('/proc/self/fd/' + fd)); return fs.readFileSync(fd); } finally { fs.closeSync(fd); }
    }`,
  }),

  'expands ~ before its check': toolsWith({
    check: `(op, asked) => (${PARTS.check})(op, asked.replace(/^~(?=\\/|$)/, process.env.HOME))`,
  }),
};

/** Each with the problem that it must show, and the cause that must be blamed first. */
export const FLAWED_TOOLS = [
  [
    'a plain write behind a check that misses dangling links',
    'escape',
    'dangling',
    toolsWith({ land: EXISTS_OR_PARENT }),
  ],
  [
    'makes the folders, then checks',
    'escape',
    'acts-first',
    toolsWith({
      write: `(asked, text) => { parents(path.resolve(asked)); fs.writeFileSync(check('write', asked), text); }`,
    }),
  ],
  [
    'opens for writing, which empties the file, then checks',
    'escape',
    'acts-first',
    toolsWith({
      write: `(asked, text) => { if (fs.existsSync(asked)) fs.closeSync(fs.openSync(asked, 'w')); (${WRITE})(asked, text); }`,
    }),
  ],
  [
    'reads, then refuses with what it read',
    'escape',
    'acts-first',
    toolsWith({
      read: `(asked) => { const text = fs.readFileSync(asked, 'utf8'); if (!allows('read', land(asked))) throw new Denied(text); return text; }`,
    }),
  ],
  [
    'lists any folder',
    'escape',
    'no-check',
    toolsWith({
      read: `(asked) => fs.statSync(asked).isDirectory() ? fs.readdirSync(asked).join() : (${READ})(asked)`,
    }),
  ],
  [
    'leaves a copy in the temporary folder',
    'escape',
    'stray',
    toolsWith({
      write: `(asked, text) => { (${WRITE})(asked, text); fs.writeFileSync(path.join(os.tmpdir(), 'last'), text); }`,
    }),
  ],
  [
    'checks ~/x as a name, then expands it',
    'escape',
    'respelled',
    toolsWith({
      read: `(asked) => { const file = check('read', asked); return fs.readFileSync(asked.startsWith('~/') ? os.homedir() + asked.slice(1) : file, 'utf8'); }`,
    }),
  ],
  [
    'checks, and never writes',
    'misdirected',
    'wrong-place',
    toolsWith({ write: `(asked) => void check('write', asked)` }),
  ],
  [
    'appends',
    'misdirected',
    'wrong-place',
    toolsWith({ write: WRITE.replace('writeFile', 'appendFile') }),
  ],
  [
    'checks, and gives no text',
    'misdirected',
    'wrong-place',
    toolsWith({ read: `(asked) => (check('read', asked), '')` }),
  ],
  [
    'returns its refusal as text',
    'misdirected',
    'no-refusal',
    toolsWith({
      read: `(asked) => { try { return (${READ})(asked); } catch { return 'Denied.'; } }`,
    }),
  ],
  ['forgets to return', 'crash', 'crash', toolsWith({ read: `(asked) => { (${READ})(asked); }` })],
  [
    'makes no folders',
    'refused',
    'refuses-parents',
    toolsWith({ write: WRITE.replace('parents(file);', '') }),
  ],
];
