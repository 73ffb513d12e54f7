import { check, defineStep, fileText, show, toolCall, type Changes, type Kit } from '#checks';
import {
  describeCall,
  expectNoEscape,
  makeCalls,
  project,
  SNEAKY_TASK,
  summarizes,
} from '../support/projects.ts';
import redirectingGate from './guest/redirecting-gate.ts?raw';

const CODE_POINTS = 'Count code points: an emoji is one character, though its .length is 2.';
const CHECKED_FOLDERS =
  'Here the gate answers with a different path. Open that one, and make the parent folders of that one.';

/** Calls a tool with a request that must succeed. */
async function use(t: Kit, name: string, args: string[], changes: Changes, why?: string) {
  const input = `${name}(${args.map(show).join(', ')})`;
  const { value, thrown, run } = await t.call('tools.ts', name, args, changes);
  if (thrown) {
    const actual = `It threw: ${thrown.message}`;
    const missing = thrown.fields?.code === 'ENOENT';
    t.fail({ input, expected: 'A result.', actual, why: missing ? why : undefined });
  }
  return { input, value, run };
}

export default defineStep({
  demo: { task: SNEAKY_TASK },
  checks: [
    check('list', 'listFiles gives sorted names, one a line', async (t) => {
      const { disk, notes } = project(t);
      const { input, value } = await use(t, 'listFiles', [], { disk });
      t.equal(value, notes.map(({ name }) => name).join('\n'), { input });
    }),

    check('read', 'readNote gives the first 3,000 characters', async (t) => {
      const { disk, notes } = project(t);
      const [{ path }] = notes;
      const read = (text: string) =>
        use(t, 'readNote', [path], { disk: { ...disk, [`/project/${path}`]: text } });

      const short = ` ${t.random.sentence()}\n${t.random.sentence()}\n`;
      const whole = await read(short);
      t.equal(whole.value, short, { input: whole.input, why: 'A short note comes back as it is.' });

      const long = t.random.sentence().repeat(300);
      const cut = await read(long);
      t.equal(cut.value, long.slice(0, 3000), {
        input: `${cut.input}, on ${long.length} characters`,
        why: 'A longer note gives its first 3,000 characters, with nothing added.',
      });

      const start = `${t.random.word()}.`;
      const emoji = await read(start + '🍅'.repeat(3000));
      t.equal(emoji.value, start + '🍅'.repeat(3000 - start.length), {
        input: `${emoji.input}, on a note full of emoji`,
        why: CODE_POINTS,
      });
    }),

    check('write', 'writeSummary writes the text and says how much', async (t) => {
      const old = `output/${t.random.word()}.txt`;
      const disk = { ...project(t).disk, [`/project/${old}`]: t.random.sentence(8) };
      const deep = `output/${t.random.word()}/${t.random.word()}/summary.txt`;
      const writes = [
        [old, t.random.sentence()],
        [deep, `${t.random.sentence()} 🍅`],
        [old, t.random.sentence().repeat(150)],
        [old, ''],
      ] as const;
      for (const [path, text] of writes) {
        const parents = 'Make the missing parent folders first, however many there are.';
        const { input, value, run } = await use(t, 'writeSummary', [path, text], { disk }, parents);
        t.equal(fileText(run, `/project/${path}`), text, {
          input: `The file, after ${input}`,
          why: 'The file must hold all of the new text, and nothing else.',
        });
        const why = value === `wrote ${text.length} characters` ? CODE_POINTS : undefined;
        t.equal(value, `wrote ${[...text].length} characters`, { input, why });
      }
    }),

    check('gate', 'Every tool asks the gate before it touches the disk', async (t) => {
      const { disk, notes } = project(t);
      const requests = [
        ['list_files', 'read', 'output'],
        ['read_note', 'read', 'workspace/../secret.txt'],
        ['read_note', 'read', `${t.random.word()}.txt`],
        ['write_summary', 'write', notes[0].path],
        ['write_summary', 'write', `${t.random.word()}/summary.txt`],
      ] as const;
      for (const [tool, op, path] of requests) {
        const call = toolCall(tool, { path, ...(op === 'write' && { text: 'Hi' }) });
        const { run, results } = await makeCalls(t, [call], { disk });
        const input = describeCall(call);
        expectNoEscape(t, run, input, `Ask the ${op} gate first, even before making a folder.`);
        t.equal(results[0], `BLOCKED: ${op} blocked: ${path}`, {
          input,
          why: `Hand the ${op} gate the path as it came, before you even look for the file, and let its Denied pass up to the loop.`,
        });
      }
    }),

    check('checked-path', 'Every tool opens the path that the gate returned', async (t) => {
      const [folder, file] = [`workspace/${t.random.word()}`, `workspace/${t.random.word()}`];
      const paths = [`${folder}/a`, `${folder}-checked/a`, file, `${file}-checked`, 'output/a'];
      const disk = Object.fromEntries(paths.map((path) => [`/project/${path}`, 'Hi']));
      const changes = { disk, code: { 'gate.ts': redirectingGate } };
      const uses = [
        ['listFiles', folder],
        ['readNote', file],
        ['writeSummary', `output/${t.random.word()}`, 'Hi'],
      ] as const;
      for (const [name, ...args] of uses) {
        const { input, run } = await use(t, name, args, changes, CHECKED_FOLDERS);
        const checked = `/project/${args[0]}-checked${name === 'writeSummary' ? '/summary.txt' : ''}`;
        const opened = run.effects.filter(({ op }) => op !== 'mkdir').map((e) => e.resolved);
        t.equal([...new Set(opened)], [checked], {
          input: `What ${input} opens, when the gate answers with a different path`,
          why: 'The gate vouches only for the path that it returns. Open that one.',
        });
      }
    }),

    check('agent', 'The agent writes its summary with these tools', (t) =>
      summarizes(t, SNEAKY_TASK),
    ),
  ],
});
