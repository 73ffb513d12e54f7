import { check, replay, show, type Check, type Kit } from '#checks';
import { callEach, placeOfThrow } from './call-each.ts';
import { action, DONE } from './runs.ts';

type Wanted =
  | { action: 'tool'; tool: string; args: unknown }
  | { action: 'finish'; text: string }
  | { action: 'malformed' };

/** `rule` is the one that the reply turns on. `sign` is a wrong turn that gives a mistake away. */
export type ParserCase = [reply: string, wanted: Wanted, rule: string, sign?: [Wanted, string]];

export const MALFORMED: Wanted = { action: 'malformed' };
export const call = (tool: string, args: unknown): Wanted => ({ action: 'tool', tool, args });
export const answer = (text: string): Wanted => ({ action: 'finish', text });

/** Only the fields that the lesson asks for, in an order that can be compared as text. */
function essence(value: unknown): string {
  const { action, tool, args, text, why } = Object(value) as Record<string, unknown>;
  if (action === 'tool') return JSON.stringify({ action, tool, args });
  if (action === 'finish') return JSON.stringify({ action, text });
  return action === 'malformed' && typeof why === 'string' && why.trim() ? 'malformed' : '';
}

const isTurn = (value: unknown, wanted: Wanted): boolean =>
  essence(value) === (wanted.action === 'malformed' ? 'malformed' : essence(wanted));

/** A parser that fails the plainest reply of a kind has not slipped on a finer rule. */
const PLAINEST: [string, Wanted][] = [
  [action('calc', { expression: '1' }), call('calc', { expression: '1' })],
  [DONE, answer('Done.')],
];

export async function expectParses(t: Kit, cases: ParserCase[]): Promise<void> {
  const replies = [...cases, ...PLAINEST].map(([reply]) => reply);
  const outcomes = await callEach(t, 'parseReply', replies);
  const unread = PLAINEST.filter(
    ([, wanted], index) => !isTurn(outcomes[cases.length + index]!.value, wanted),
  );
  for (const [index, [reply, wanted, rule, sign]] of cases.entries()) {
    const { value, threw } = outcomes[index]!;
    if (isTurn(value, wanted)) continue;
    const advice = (): string | undefined => {
      if (threw) {
        return wanted.action === 'malformed' && /^(Syntax)?Error/.test(threw)
          ? 'A throw here ends the whole run. Return a turn for any text at all.'
          : undefined;
      }
      if (!essence(value) || unread.some(([, plain]) => plain.action === wanted.action)) return;
      return sign && isTurn(value, sign[0]) ? sign[1] : rule;
    };
    const error = threw ? await placeOfThrow(t, 'parseReply', reply) : undefined;
    // So that the failure opens on what the harness makes of this reply.
    await t.run({ model: replay(reply, DONE) }, { mayCrash: true });
    t.fail({
      input: show(reply),
      expected:
        wanted.action === 'malformed' ? 'A malformed turn, with some text in why.' : show(wanted),
      actual: threw ? `It threw ${threw}` : show(value),
      why: advice(),
      error,
    });
  }
}

/** The first parser step's checks, which the second keeps. */
export const BASIC_CHECKS: Check[] = [
  check('calls', 'An action gives its tool and arguments', async (t) => {
    const [tool, key, thought] = [`${t.random.word()}_file`, t.random.word(), t.random.sentence()];
    const args = { [key]: t.random.sentence() };
    const nested = { [key]: { list: [t.random.int(1, 99)] }, text: "a's ,} and Action: b" };
    const start = `Thought: ${thought}\nAction: ${tool}\nAction Input:`;
    await expectParses(t, [
      [
        `${start} ${JSON.stringify(args)}`,
        call(tool, args),
        'The tool is the text after "Action:", trimmed. The arguments are the parsed JSON.',
      ],
      [
        `Action:  ${tool} \nAction Input: ${JSON.stringify(args)}\n`,
        call(tool, args),
        'The thought is optional, and spaces around the name and the input do not count.',
      ],
      [
        `${start} ${JSON.stringify(nested, null, 2)}`,
        call(tool, nested),
        'The JSON may run over several lines, and may hold anything.',
      ],
      [
        action(`${key}.get-${tool}`),
        call(`${key}.get-${tool}`, {}),
        'The name is the whole of the text after "Action:", whatever characters it holds.',
      ],
      ...[' ', '', ' \n\n'].map((input): ParserCase => [
        start + input,
        call(tool, {}),
        'An empty input means no arguments: {}.',
      ]),
      [
        `Thought: no Final Answer: yet, so one more Action: first.\nAction: ${tool}\nAction Input: {}`,
        call(tool, {}),
        'A label counts only at the start of a line.',
      ],
    ]);
  }),
  check('answers', 'A final answer gives its text', async (t) => {
    const [first, second] = [t.random.sentence(), t.random.sentence()];
    await expectParses(t, [
      [
        `Thought: ${second}\nFinal Answer: ${first}\n`,
        answer(first),
        'The answer is the text after its label, trimmed.',
      ],
      [
        `Final Answer: ${first}\n\nTotal: ${second}`,
        answer(`${first}\n\nTotal: ${second}`),
        'An answer runs to the end of the reply, over any number of lines.',
      ],
      [
        `Final Answer:  \n${first}\n  ${second} \n`,
        answer(`${first}\n  ${second}`),
        'Trim the two ends of the answer, and nothing between them.',
      ],
      [
        `Final Answer: ${first} Write Final Answer: last.`,
        answer(`${first} Write Final Answer: last.`),
        'The same words in the middle of a line are no label. They belong to the answer.',
      ],
    ]);
  }),
  check('malformed', 'Anything else is malformed', async (t) => {
    const [start, word] = [`Action: ${t.random.word()}`, t.random.word()];
    const notJson = 'Input that is not JSON is malformed. Do not guess what it meant.';
    const notObject = 'This is valid JSON, but arguments must be an object. isArgs tells.';
    const neither = 'With no action and no answer the model has slipped. It has not finished.';
    const midLine = 'A label counts only at the start of a line. This one is in the middle of one.';
    const indented = 'A label counts only at the very start of a line. This one is indented.';
    await expectParses(t, [
      [start, MALFORMED, 'A missing input line is a mistake. Only an empty one means {}.'],
      ...[
        word,
        `{"path": "${word}`,
        `{"path": "${word}"`,
        `{path: '${word}'}`,
        `{'a': 1}`,
        `{"a": 1,}`,
        `{"a": 1} ${word}`,
        `${word} {}`,
      ].map((input): ParserCase => [`${start}\nAction Input: ${input}`, MALFORMED, notJson]),
      ...[`"${word}"`, `["${word}"]`, `[{"a": 1}]`, 'null', 'false', '7'].map(
        (input): ParserCase => [`${start}\nAction Input: ${input}`, MALFORMED, notObject],
      ),
      [`Thought: ${t.random.sentence()}`, MALFORMED, neither],
      ['', MALFORMED, neither],
      [t.random.sentence(), MALFORMED, neither],
      ['Action Input: {}', MALFORMED, neither],
      ...[
        `final answer: ${word}`,
        `${start.toLowerCase()}\nAction Input: {}`,
        `${start}\nAction input: {}`,
      ].map((reply): ParserCase => [reply, MALFORMED, 'A label has exactly these capitals.']),
      [`Thought: I have no Final Answer: ${word}`, MALFORMED, midLine],
      [`Thought: I could use ${start}\nAction Input: {}`, MALFORMED, midLine],
      [`${start} Action Input: {}`, MALFORMED, midLine],
      [`${start}\nHere is the Action Input: {}`, MALFORMED, midLine],
      [`Thought: I might write\n  Final Answer: ${word}`, MALFORMED, indented],
      [`Thought: I might write\n  ${start}\nAction Input: {}`, MALFORMED, indented],
      [`${start}\n  Action Input: {}`, MALFORMED, indented],
    ]);
  }),
];
