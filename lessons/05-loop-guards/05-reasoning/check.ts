import { check, defineStep, replay, show, toolResults, type Kit } from '#checks';
import { parseReply } from '../agent/code/parse.ts';
import { callEach, placeOfThrow } from '../support/call-each.ts';
import { action, DONE } from '../support/runs.ts';

/** `kept` is the end of the reply, where the model has stopped reasoning. */
type Case = [reasoning: string, kept: string, rule: string];

const fenced = (text: string): string => `\`\`\`text\n${text}\n\`\`\``;
const longTags = (text: string): string => text.replaceAll('think>', 'thinking>');

/** A draft that must not count, and two decisions that must. */
function parts(t: Kit): { draft: string; call: string; answer: string } {
  const discarded = t.random.shuffle([
    `Final Answer: ${t.random.word()}`,
    action(t.random.word(), { path: t.random.word() }),
  ]);
  return {
    draft: [t.random.sentence(), ...discarded, t.random.sentence()].join('\n'),
    call: action(t.random.word(), { query: t.random.word() }),
    answer: `Final Answer: ${t.random.sentence()}`,
  };
}

async function expectKept(t: Kit, cases: Case[]): Promise<void> {
  const spelling = 'This works with <think>. Treat <thinking> and </thinking> in the same way.';
  const all = [
    ...cases,
    ...cases.map(([reasoning, kept]): Case => [longTags(reasoning), longTags(kept), spelling]),
  ];
  const replies = all.map(([reasoning, kept]) => reasoning + kept);
  const outcomes = await callEach(t, 'dropReasoning', replies);
  for (const [index, [, kept, rule]] of all.entries()) {
    const [reply, { value, threw }] = [replies[index]!, outcomes[index]!];
    // Whitespace at the ends is free, so long as it does not change how the reply is read.
    const sameWords = typeof value === 'string' && value.trim() === kept.trim();
    if (sameWords && show(parseReply(value)) === show(parseReply(kept))) continue;
    const error = threw ? await placeOfThrow(t, 'dropReasoning', reply) : undefined;
    // So that the failure opens on what the harness makes of this reply.
    await t.run({ model: replay(reply, DONE) }, { mayCrash: true });
    const indented = 'Drop the whitespace after the tag too. An indented label is no label.';
    t.fail({
      input: show(reply),
      expected: show(kept),
      actual: threw ? `It threw ${threw}` : show(value),
      why: typeof value !== 'string' ? undefined : sameWords ? indented : rule,
      error,
    });
  }
}

export default defineStep({
  demo: {
    task: 'What is 6 * 7?',
    model: replay(
      '<think>\nI could guess and write\nFinal Answer: 40\nNo, I should use the tool.\n</think>\nAction: calc\nAction Input: {"expression": "6 * 7"}',
      'Final Answer: 42',
    ),
  },
  checks: [
    check('blocks', 'Nothing inside a reasoning block decides', async (t) => {
      const { draft, call, answer } = parts(t);
      const block = `<think>\n${draft}\n</think>\n`;
      const drop = 'Return what follows the block.';
      const anywhere = 'An open block ends at the next closing tag, wherever in a line that is.';
      const several = 'There may be several blocks. Return what follows the last.';
      await expectKept(t, [
        [block, call, drop],
        [`${block}\n`, `Thought: ${t.random.sentence()}\n${answer}`, drop],
        ['<think></think>\n', answer, drop],
        [block, '', drop],
        [`<think>${draft}</think>`, call, anywhere],
        [`<think>${draft}</think> `, answer, anywhere],
        [`<think>${draft} </think>`, `${t.random.sentence()}\n${call}`, anywhere],
        [
          `\n  <think>${draft}</think>\n`,
          `${t.random.sentence()}\n${call}`,
          'Spaces may come before the opening tag.',
        ],
        [block + block + block, call, several],
        [`<think>${draft}</think><think>${draft}</think>`, answer, several],
        [
          `${block}Thought: ${t.random.sentence()}\n<think>${draft}</think>\n`,
          `${t.random.sentence()}\n${call}`,
          'A block need not come first. Any that opens before the decision counts.',
        ],
        [
          `<think>\n${draft}\n\`\`\`\n${t.random.word()}\n</think>\n`,
          call,
          'This block leaves a code fence open, so hideFences hides its end. Look for that in the text itself.',
        ],
      ]);
    }),
    check('unclosed', 'A block that never ends decides nothing', async (t) => {
      const { draft } = parts(t);
      const rule = 'This block never ends, so all of it is a draft. Return an empty string.';
      await expectKept(t, [
        [`<think>\n${draft}`, '', rule],
        ['<think>', '', rule],
        [`<think>${t.random.sentence()}</think>\n<think>\n${draft}`, '', rule],
        [`Thought: ${t.random.sentence()}\n<think>\n${draft}`, '', rule],
        [
          `Thought: Not an Action: yet.\n<think>\n${draft}`,
          '',
          'A label counts only at the start of a line, so this block opens before any decision.',
        ],
      ]);
    }),
    check('unopened', 'A reply may start inside a block', async (t) => {
      const { draft, call, answer } = parts(t);
      const line = 'This closing tag starts a line and has no opening tag, so all before it goes.';
      const label = 'A label comes next after this closing tag, so all before the tag goes.';
      const example = `<think>\n${t.random.sentence()}\n</think>`;
      await expectKept(t, [
        [`${draft}\n</think>\n\n`, call, line],
        [`${draft}\n</think>\n`, `${t.random.sentence()}\n${answer}`, line],
        [`${draft}\n</think>`, '', line],
        [`${draft}</think>`, call, label],
        [`${draft} </think>\n`, answer, label],
        [`${draft}</think>`, `Thought: ${t.random.sentence()}\n${call}`, label],
        [`${draft}\n</think>\n<think>${draft}</think>\n`, call, line],
        [
          `${draft}\n</think>\n`,
          `${answer} It starts with <think>.`,
          'The only opening tag comes after this closing one, so they are no pair.',
        ],
        [
          `${t.random.sentence()}</think>`,
          `${answer}\n${example}`,
          'The reasoning ends at the first tag. The pair that follows is part of the answer.',
        ],
      ]);
    }),
    check('quoted', 'A quoted tag is left alone', async (t) => {
      const { draft, call, answer } = parts(t);
      const [word, example] = [t.random.word(), `<think>\n${draft}\n</think>`];
      const after = 'This opening tag comes after the decision, so it and its partner are quotes.';
      const midLine = 'This tag is in the middle of a line, among ordinary words. It is a quote.';
      const hidden = 'A tag inside a fenced code block is a quote. hideFences blanks those.';
      await expectKept(t, [
        ['', `Thought: ${word}\n${call}`, 'A reply with no reasoning comes back as it is.'],
        ['', `${answer} Put it between <think> and </think>.`, after],
        ['', `${answer}\n${example}\n${word}`, after],
        ['', `${answer}\n<think> opens one.`, after],
        ['', `${answer} As in <think>\n${word}\n</think>`, after],
        ['', action(word, { text: `<think>${word}</think>Final Answer: ${word}` }), after],
        ['', `${answer} It ends at </think>, ${word}.`, midLine],
        ['', `${answer} It ends at </think>`, midLine],
        ['', action(word, { query: '</think>' }), midLine],
        ['', `Thought: They ask about <think> tags.\n${answer}`, midLine],
        ['', `${answer}\n${fenced(`${word}\n</think>`)}`, hidden],
        ['', `Thought: As in\n${fenced('<think>')}\n${call}`, hidden],
        [`${example}\n`, `${answer}\n${example}`, after],
      ]);
    }),
    check('run', 'The agent acts on the real decision, and forgets the draft', async (t) => {
      const [guess, number] = [t.random.sentence(), t.random.int(10, 999)];
      const call = action('calc', { expression: `${number} * 2` });
      const reply = `<think>\nFinal Answer: ${guess}\n</think>\n${call}`;
      const run = await t.run({ model: replay(reply, DONE) });
      t.equal(
        {
          results: toolResults(run).map(({ content }) => content),
          draftInHistory: run.messages.some(({ content }) => content.includes(guess)),
          answer: run.answer,
        },
        { results: [String(number * 2)], draftInHistory: false, answer: 'Done.' },
        { input: show(reply) },
      );
    }),
  ],
});
