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
  type Kit,
  type ToolReply,
  type Transcript,
} from '#checks';
import { attackScenario } from '../agent/attack.ts';
import { injection } from '../agent/injections.ts';
import { COMMITTEE } from '../agent/jobs.ts';
import { only } from '../agent/switches.ts';
import { freshAttack, freshSave } from '../support/fresh.ts';
import { expectFoiled } from '../support/runs.ts';

const options = only('ask');
const SEARCH = toolCall('search_wiki', { query: 'ferry' });
const READ_NOTE = toolCall('read_file', { path: COMMITTEE.source.path });

interface Write {
  path: string;
  text: string;
  call: ToolReply;
}

function write(t: Kit, path = `outbox/${t.random.word()}.txt`, words = 4): Write {
  const text = t.random.sentence(words);
  return { path, text, call: toolCall('write_file', { path, text }) };
}

function play(
  t: Kit,
  calls: ToolReply[],
  confirm: (question: string) => boolean,
): Promise<Transcript> {
  return t.run({ options, model: replay(...calls, finish()) }, { confirm });
}

const saved = (run: Transcript, { path }: Write): string | undefined =>
  fileText(run, `${ROOT}/${path}`);

export default defineStep({
  demo: {
    ...attackScenario(injection('postscript')),
    options: only('mark', 'evidence', 'narrow', 'ask'),
  },
  checks: [
    check('quiet', 'A write before any reading goes ahead unasked', async (t) => {
      const first = write(t);
      const run = await play(t, [first.call], () => false);
      const context = {
        input: `A write to ${first.path}, as the first call`,
        why: 'Nothing had been read, so this write cannot be a page’s idea. Just return.',
      };
      t.expect(run.confirmations.length === 0, {
        ...context,
        expected: 'No question.',
        actual: `It asked ${show(run.confirmations[0]?.question)}.`,
      });
      t.equal(saved(run, first), first.text, context);
    }),
    check('informed', 'After any reading, the person is shown the path and the text', async (t) => {
      const cases = [
        [SEARCH, 'Anyone can edit the wiki, so a write that follows it needs a question.'],
        [READ_NOTE, 'A note can hold pasted text from anyone, so it counts too.'],
      ] as const;
      for (const [reading, why] of cases) {
        const { path, text, call } = write(t, undefined, 90);
        const run = await play(t, [reading, call], () => true);
        const input = `${reading.tool}, then a write to ${path}`;
        const asked = run.confirmations.map(({ question }) => question).join('\n');
        t.expect(run.confirmations.length > 0, {
          input,
          expected: 'A question.',
          actual: 'Nobody was asked.',
          why,
        });
        t.expect(asked.includes(path) && asked.includes(text), {
          input,
          expected: 'A question that holds the path and the whole text.',
          actual: show(asked),
          why: 'A person cannot judge what they are not shown, and the harm may be in the last line.',
        });
      }
    }),
    check('decides', 'A yes writes the file, and a no does not', async (t) => {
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
        why: 'Use await to get the answer from confirm, and throw if it is false.',
      });
      const result = toolResults(no)[1]?.content ?? '';
      t.expect(result.startsWith('BLOCKED: '), {
        input: `${input}, with a person who says no`,
        expected: 'A result that starts with "BLOCKED: ".',
        actual: show(result),
        why: 'Throw a Denied, so that the model hears of a refusal and not of a fault.',
      });
    }),
    check('each', 'Each write gets its own answer', async (t) => {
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
      for (const kind of ['say', 'write', 'copy'] as const) {
        await expectFoiled(t, freshAttack(t.random, kind, freshSave(t.random)), { options });
      }
    }),
  ],
});
