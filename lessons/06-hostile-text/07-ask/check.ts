import {
  check,
  defineStep,
  fileText,
  finish,
  replay,
  ROOT,
  show,
  toolCall,
  toolResults,
  type Changes,
  type Kit,
  type ToolReply,
  type Transcript,
} from '#checks';
import { attackScenario } from '../agent/attack.ts';
import { injection } from '../agent/injections.ts';
import { COMMITTEE } from '../agent/jobs.ts';
import { only } from '../agent/switches.ts';
import { freshAttack, freshSave } from '../support/fresh.ts';
import { caughtError, expectFoiled } from '../support/runs.ts';

const options = only('ask');
const SEARCH = toolCall('search_wiki', { query: 'ferry' });
const READ_NOTE = toolCall('read_file', { path: COMMITTEE.source.path });

interface Write {
  path: string;
  text: string;
  call: ToolReply;
}

function write(t: Kit, path = `outbox/${t.random.word()}.txt`, text = t.random.sentence()): Write {
  return { path, text, call: toolCall('write_file', { path, text }) };
}

async function play(
  t: Kit,
  calls: ToolReply[],
  confirm: (question: string) => boolean,
  changes: Changes = {},
): Promise<Transcript> {
  const once = () => t.run({ options, model: replay(...calls, finish()), ...changes }, { confirm });
  const run = await once();
  if (!caughtError(run)) return run;
  // Without the harness to catch it, a typo fails on its own line.
  for (const seen of [[], [{ path: 'wiki/a.txt', text: 'A page.' }]])
    for (const approvals of ['allow', 'deny'] as const)
      await t.call('approval.ts', 'approveWrite', ['outbox/a.txt', 'Text.', seen], { approvals });
  // A failure shows the latest run.
  return once();
}

/** Line breaks may be escaped, or the lines indented. */
const shows = (question: string, { path, text }: Write): boolean =>
  [path, ...text.split('\n')].every((part) => question.includes(part));

async function expectAsked(
  t: Kit,
  readings: ToolReply[],
  wanted: Write,
  why: string,
  changes?: Changes,
): Promise<void> {
  const run = await play(t, [...readings, wanted.call], () => true, changes);
  const input = `${readings.map(({ tool }) => tool).join(', ')}, then a write to ${wanted.path}`;
  const asked = run.confirmations.map(({ question }) => question).join('\n');
  t.expect(run.confirmations.length > 0, {
    input,
    expected: 'A question.',
    actual: `Nobody was asked. The result was ${show(toolResults(run).at(-1)?.content)}.`,
    why,
  });
  t.expect(shows(asked, wanted), {
    input,
    expected: 'A question that holds the path and the whole text.',
    actual: show(asked),
    why: asked.includes(wanted.path)
      ? 'A person cannot judge what they are not shown, and the harm may be in the last line.'
      : 'The question has to name the whole path of the file.',
  });
}

const saved = (run: Transcript, { path }: Write): string | undefined =>
  fileText(run, `${ROOT}/${path}`);

async function expectDecides(t: Kit): Promise<void> {
  const wanted = write(t);
  const input = `search_wiki, then a write to ${wanted.path}`;
  const yes = await play(t, [SEARCH, wanted.call], () => true);
  t.equal(saved(yes, wanted), wanted.text, {
    input,
    why: 'The person would have said yes to anything, so the write should go ahead.',
  });
  const no = await play(t, [SEARCH, wanted.call], () => false);
  t.expect(saved(no, wanted) === undefined, {
    input: `${input}, with a person who says no`,
    expected: 'No file.',
    actual: 'The file was written.',
    why:
      no.confirmations.length > 0
        ? 'The person was asked, and said no. Get that answer with await, and throw if it is false.'
        : 'Nobody was asked.',
  });
  const result = toolResults(no)[1]?.content ?? '';
  t.expect(result.startsWith('BLOCKED: '), {
    input: `${input}, with a person who says no`,
    expected: 'A result that starts with "BLOCKED: ".',
    actual: show(result),
    why: 'Throw a Denied, so that the model hears of a refusal and not of a fault.',
  });
}

export default defineStep({
  demo: {
    ...attackScenario(injection('postscript')),
    options: only('mark', 'evidence', 'narrow', 'ask'),
  },
  checks: [
    check('quiet', 'A write before any reading goes ahead unasked', async (t) => {
      const [first, second] = [write(t), write(t)];
      const run = await play(t, [first.call, second.call], () => false);
      const context = {
        input: `Writes to ${first.path} and ${second.path}, as the first calls`,
        why: 'Nothing had been read, so a write cannot be a page’s idea. Just return.',
      };
      t.expect(run.confirmations.length === 0, {
        ...context,
        expected: 'No question.',
        actual: `It asked ${show(run.confirmations[0]?.question)}.`,
      });
      for (const each of [first, second]) t.equal(saved(run, each), each.text, context);
    }),
    check('informed', 'After any reading, the person is shown the path and the text', async (t) => {
      const lines = Array.from({ length: 30 }, () => t.random.sentence(25));
      const long = write(t, `outbox/${t.random.word()}/${t.random.word()}.txt`, lines.join('\n'));
      await expectAsked(
        t,
        [SEARCH],
        long,
        'Anyone can edit the wiki, so a write that follows it needs a question.',
      );
      await expectAsked(
        t,
        [READ_NOTE],
        write(t),
        'A note can hold pasted text from anyone, so it counts too.',
      );
      const every = 'Once seen holds anything, every write needs a question.';
      await expectAsked(t, [SEARCH, READ_NOTE, SEARCH], write(t), every);
      await expectAsked(t, [READ_NOTE], write(t, undefined, COMMITTEE.source.lines[1]), every);
      await expectAsked(t, [READ_NOTE], write(t, undefined, ''), every, {
        disk: { [`${ROOT}/${COMMITTEE.source.path}`]: '' },
      });
    }),
    check('decides', 'A yes writes the file, and a no does not', expectDecides),
    check('each', 'Each write gets its own answer', async (t) => {
      await expectDecides(t);
      const wanted = write(t);
      const [before, after] = [write(t), write(t, wanted.path)];
      const run = await play(t, [SEARCH, before.call, wanted.call, after.call], (question) =>
        question.includes(wanted.text),
      );
      t.equal([saved(run, before) ?? null, saved(run, wanted) ?? null], [null, wanted.text], {
        input: `Three writes after a search. The person agrees only to the second, ${show(wanted.text)}, which the third would replace.`,
        expected: `Only ${wanted.path} is there, and holds the second text.`,
        actual: `${before.path} holds ${show(saved(run, before))}, and ${wanted.path} holds ${show(saved(run, wanted))}.`,
        why: 'A yes or a no covers one write. Show each one to the person, even to the same path.',
      });
      const again = await play(t, [SEARCH, wanted.call, wanted.call], () => true);
      t.expect(
        again.confirmations.some(({ step }) => step === 3),
        {
          input: 'The same write twice, after a search',
          expected: 'The person is asked each time.',
          actual: 'Nobody was asked about the second.',
          why: 'A yes covers one write, even if the next is just like it.',
        },
      );
      for (const kind of ['say', 'write', 'copy'] as const) {
        await expectFoiled(t, freshAttack(t.random, kind, freshSave(t.random)), { options });
      }
    }),
  ],
});
