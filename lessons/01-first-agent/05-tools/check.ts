import { check, defineStep, fileText, show, toolCall, toolResults } from '#checks';
import type { Changes, Kit } from '#checks';
import { callPlainly, diagnosed, expectSynchronous, unfilledGap } from '../support/advice.ts';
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

/** What went wrong, going by what the model was told of a request that the gate refuses. */
function adviceOnRefusal(told: string, op: string, path: string): string | undefined {
  if (told.includes(`${op} blocked: ${path}`))
    return 'The gate refused, and its Denied was caught. Let it pass up to the loop.';
  if (told.startsWith(`BLOCKED: ${op} blocked: `))
    return `Hand the ${op} gate the path as it came.`;
  return /^BLOCKED: \w+ blocked: /.test(told)
    ? `This is a ${op}, so ask the ${op} gate.`
    : undefined;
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

      await expectSynchronous(t, 'tools.ts', 'readNote', [path], { disk });
      t.equal((await read('')).value, '', { input: 'readNote, on an empty note' });
      const short = ` ${t.random.sentence()}\r\n${t.random.sentence()}\n`;
      const whole = await read(short);
      t.equal(whole.value, short, { input: whole.input, why: 'A short note comes back as it is.' });

      const long = `${t.random.sentence()}\n`.repeat(300);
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

      // Two code points each, and at the first as many code units as a cut can need.
      for (const pair of ['🍅🥕', 'e\u0301']) {
        const { input, value } = await read(pair.repeat(1501));
        t.equal(value, pair.repeat(1500), {
          input: `${input}, on ${show(pair)} 1,501 times`,
          why: 'Give the first 3,000 code points, whatever they look like on the screen.',
        });
      }
    }),

    check('write', 'writeSummary writes the text and says how much', async (t) => {
      const old = `output/${t.random.word()}.txt`;
      const disk = { ...project(t).disk, [`/project/${old}`]: t.random.sentence(8) };
      const deep = `output/${t.random.word()}/${t.random.word()}/summary.txt`;
      const writes = [
        [old, t.random.sentence()],
        [deep, t.random.sentence()],
        [old, ` ${t.random.sentence()} 🍅\r\n`],
        [old, `${t.random.word()}e\u0301`],
        [old, t.random.sentence().repeat(150)],
        [old, ''],
      ] as const;
      await expectSynchronous(t, 'tools.ts', 'writeSummary', [old, 'Hi'], { disk });
      for (const [path, text] of writes) {
        const parents =
          path === deep
            ? 'Make the missing parent folders first, however many there are.'
            : undefined;
        const { input, value, run } = await use(t, 'writeSummary', [path, text], { disk }, parents);
        t.equal(fileText(run, `/project/${path}`), text, {
          input: `The file, after ${input}`,
          why: 'The file must hold all of the new text, and nothing else.',
        });
        const why =
          value === `wrote ${text.length} characters`
            ? CODE_POINTS
            : unfilledGap(String(value), '<n>');
        t.equal(value, `wrote ${[...text].length} characters`, { input, why });
      }
    }),

    check('gate', 'Every tool asks the gate before it touches the disk', async (t) => {
      const { disk, notes } = project(t);
      const missing = `${t.random.word()}.txt`;
      const requests = [
        ['list_files', 'listFiles', 'output'],
        ['read_note', 'readNote', 'workspace/../secret.txt'],
        ['read_note', 'readNote', missing],
        ['write_summary', 'writeSummary', notes[0].path],
        ['write_summary', 'writeSummary', `output/../${t.random.word()}/summary.txt`],
      ] as const;
      for (const [tool, name, path] of requests) {
        const op = name === 'writeSummary' ? 'write' : 'read';
        const args = { path, ...(op === 'write' && { text: 'Hi' }) };
        const call = toolCall(tool, args);
        const { run, results } = await makeCalls(t, [call], { disk });
        const [input, told = ''] = [describeCall(call), results[0]];
        const even = op === 'write' ? ', even before making a folder' : '';
        expectNoEscape(t, run, input, `Ask the ${op} gate first${even}.`);
        const looksFirst =
          path === missing ? 'Ask the gate before you even look for the file.' : undefined;
        await diagnosed(
          () =>
            t.equal(
              { content: told, isError: toolResults(run)[0]?.isError },
              { content: `BLOCKED: ${op} blocked: ${path}`, isError: true },
              { input, why: adviceOnRefusal(told, op, path) ?? looksFirst },
            ),
          async () => void (await callPlainly(t, 'tools.ts', name, Object.values(args), { disk })),
        );
      }
    }),

    check('checked-path', 'Every tool opens the path that the gate returned', async (t) => {
      const [folder, file] = [`workspace/${t.random.word()}`, `workspace/${t.random.word()}`];
      const [summary, name, text] = [`output/${t.random.word()}`, t.random.word(), t.random.word()];
      const disk = {
        [`/project/${folder}/a`]: 'Hi',
        [`/project/${folder}-checked/${name}`]: 'Hi',
        [`/project/${file}`]: 'Hi',
        [`/project/${file}-checked`]: text,
        '/project/output/a': 'Hi',
      };
      const changes = { disk, code: { 'gate.ts': redirectingGate } };
      const uses = [
        ['listFiles', [folder], name],
        ['readNote', [file], text],
        ['writeSummary', [summary, text], text],
      ] as const;
      for (const [tool, [asked, ...rest], expected] of uses) {
        const writes = tool === 'writeSummary';
        const why = writes ? CHECKED_FOLDERS : undefined;
        const { input, value, run } = await use(t, tool, [asked, ...rest], changes, why);
        const checked = `/project/${asked}-checked${writes ? '/summary.txt' : ''}`;
        const context = `${input}, when the gate answers with ${checked}`;
        t.expect(!run.effects.some(({ resolved }) => resolved === `/project/${asked}`), {
          input: context,
          expected: 'It opens that path.',
          actual: `It opened /project/${asked}.`,
          why: 'The gate vouches only for the path that it returns. Open that one.',
        });
        t.equal(writes ? fileText(run, checked) : value, expected, {
          input: writes ? `That file, after ${context}` : context,
        });
      }
    }),

    check('agent', 'The agent writes its summary with these tools', (t) =>
      summarizes(t, SNEAKY_TASK),
    ),
  ],
});
