import { check, defineStep } from '#checks';
import {
  answer,
  BASIC_CHECKS,
  call,
  expectParses,
  MALFORMED,
  type ParserCase,
} from '../support/parser-checks.ts';
import { action } from '../support/runs.ts';

const LABELS = ['Thought:', 'Action:', 'Action Input:', 'Observation:', 'Final Answer:'];

const fenced = (text: string): string => `\`\`\`text\n${text}\n\`\`\``;

export default defineStep({
  demo: { options: { habit: 'invented-observation' } },
  checks: [
    check('overrun', 'The first action runs, and the rest is dropped', async (t) => {
      const [tool, other, guess] = [t.random.word(), t.random.word(), t.random.sentence()];
      const args = { query: t.random.word(), filter: { text: LABELS.join(' ') } };
      const [first, wanted] = [action(tool, args), call(tool, args)];
      const early = 'The action comes first. What follows it was written without its result.';
      const ends = 'The input ends at the next line that starts with any of the five labels.';
      const next = 'The very next label after the action must be Action Input.';
      await expectParses(t, [
        [first, wanted, 'A label counts only at the start of a line.'],
        [`${first}\nObservation: ${guess}\nFinal Answer: ${guess}`, wanted, early],
        [`${first}\nFinal Answer: ${guess}`, wanted, early],
        [`${first}\n${action(other, { query: guess })}`, wanted, ends],
        [`${first}\n\nThought: ${guess}`, wanted, ends],
        [`${first}\nAction Input: {}`, wanted, ends],
        [`${first}\nNote: ${guess}`, MALFORMED, `${ends} With this line in it, it is not JSON.`],
        [
          `Observation: ${guess}\nAction Input: {}\n${first}`,
          wanted,
          'Only Action: and Final Answer: decide. The input is the one that follows the action.',
        ],
        [
          `Action: ${tool}\nAction Input: ${JSON.stringify(args, null, 2)}\nObservation: {"a": 1}`,
          wanted,
          ends,
        ],
        [`Action: ${tool}\nAction Input:\nObservation: ${guess}`, call(tool, {}), ends],
        [
          `Action: ${tool}\n${action(other, args)}`,
          MALFORMED,
          'The first action has no input. The one further down belongs to another tool.',
        ],
        [
          `Action: ${tool}\nAction Input: {"query": \nFinal Answer: ${guess}`,
          MALFORMED,
          'The action comes first, so it decides, even when it is broken.',
        ],
        [`Action: ${tool}\nObservation: ${JSON.stringify(args)}`, MALFORMED, next],
        [`Action: ${tool}\nThought: ${guess}\nAction Input: {}`, MALFORMED, next],
      ]);
    }),
    check('quoted', 'A quoted action does not run', async (t) => {
      const [tool, text] = [t.random.word(), t.random.sentence()];
      const example = action(t.random.word(), { path: t.random.word() });
      const start = `Action: ${tool}\nAction Input:\n`;
      const whole = 'The answer comes first, so all that follows is its text, exactly as written.';
      const hidden = 'A label inside a fenced block decides nothing.';
      const blanked: ParserCase[3] = [
        call(tool, {}),
        'A code block is not an empty input, though hideFences makes it look like one.',
      ];
      await expectParses(t, [
        [`Final Answer: ${text}\n${example}`, answer(`${text}\n${example}`), whole],
        [`Final Answer: ${text}\n${fenced(example)}`, answer(`${text}\n${fenced(example)}`), whole],
        [
          `Final Answer: ${text}\n${LABELS.join(` ${text}\n`)}`,
          answer(`${text}\n${LABELS.join(` ${text}\n`)}`),
          whole,
        ],
        [`Thought: As in\n${fenced(example)}\nFinal Answer: ${text}`, answer(text), hidden],
        [
          `Thought: Not\n${fenced(`Final Answer: ${text}`)}\n${action(tool)}`,
          call(tool, {}),
          hidden,
        ],
        [`Thought: Not\n${fenced(example)}\n${action(tool)}`, call(tool, {}), hidden],
        [`${text}\n${fenced(example)}`, MALFORMED, hidden],
        [
          `${start}${fenced(JSON.stringify({ text }))}`,
          MALFORMED,
          'A code block is not JSON.',
          blanked,
        ],
        [
          `${start}\`\`\`json\n{"text": "${text}`,
          MALFORMED,
          'A code block is not JSON, and neither is one that was cut off.',
          blanked,
        ],
      ]);
    }),
    ...BASIC_CHECKS,
  ],
});
