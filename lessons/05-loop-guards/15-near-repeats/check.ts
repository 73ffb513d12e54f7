import { check, defineStep } from '#checks';
import {
  ALTERNATION_CHECKS,
  expectStopped,
  expectStuck,
  HONEST_RUNS,
  someStep,
  variants,
  type History,
  type Step,
} from '../support/stuck-checks.ts';

const asking = (step: Step, ...queries: unknown[]): Step[] =>
  queries.map((query) => ({ ...step, args: { query } }));

export default defineStep({
  demo: { options: { habit: 'near-repeating' } },
  checks: [
    check('reworded', 'Three rewordings with one result are stuck', async (t) => {
      const [step, x, y] = [someStep(t), t.random.word(), t.random.word()];
      const withNumber = asking(step, x, `${x}?`, `${x}!`).map((each) => ({
        ...each,
        args: { ...each.args, limit: 5, page: null },
      }));
      await expectStuck(t, true, [
        [asking(step, x, x, x), 'The last three steps have the same tool, result and words.'],
        [
          asking(step, `${x} ${y}`, `${x}, ${y}?`, ` ${x}  ${y}.`),
          'Ignore punctuation and spaces.',
        ],
        [
          asking(step, `${x} ${y}`, `${x}\n${y}`, `${x}\t${y}`),
          'A line break or a tab only parts words.',
          [
            asking(step, `${x} n${y}`, `${x}\n${y}`, `${x}\n${y}?`),
            'JSON.stringify on a string turns it into a letter.',
          ],
        ],
        [
          asking(step, `${x} ${y}`, `${x}-${y}`, `${x}/${y}`),
          'Punctuation ends a word, as a space does.',
          [asking(step, x + y, `${x}-${y}`, `${x}/${y}`), 'Deleting it joins two words into one.'],
        ],
        [
          asking(step, `${x} ${y}`, `${x}_${y}`, `${x}+${y}`),
          'A word has only letters and digits in it, so _ and + end it too.',
        ],
        [asking(step, x, x.toUpperCase(), `${x}?`), 'Ignore case.'],
        [asking(step, 'река', 'РЕКА', 'Река?'), 'Ignore case, in any alphabet.'],
        [asking(step, `${x} ${y}`, `${y} ${x}`, `${x} ${y}?`), 'Ignore the order of the words.'],
        [
          [someStep(t), ...asking(step, x, `${x}?`, `${x}??`)],
          'A run can get stuck after a good start. Look at the last three steps.',
        ],
        [withNumber, 'The values that are not strings are the same here, and so are the words.'],
        [
          [{ from: x, to: y }, { to: y, from: `${x}?` }, { query: `${x} ${y}` }].map((args) => ({
            ...step,
            args,
          })),
          'The words are those of all the values together. The names of the arguments do not count.',
        ],
        [asking(step, [x, y], [y, x], [`${x}, ${y}`]), 'The words in a list count, in any order.'],
        [
          asking(step, { name: x }, { name: `${x}?` }, { name: x.toUpperCase() }),
          'The words in an object count, whatever their case and punctuation.',
        ],
        [asking(step, 42, '42', '42?'), 'A number is a word too.'],
      ]);
      await expectStopped(t, 'near-repeating', 3);
    }),
    check('exploring', 'New words, new results and second tries are not', async (t) => {
      const [step, x] = [someStep(t), t.random.word()];
      const [a, b, c] = asking(step, x, `${x}?`, `${x}??`) as [Step, Step, Step];
      const fresh = 'These calls ask different things, although the result is the same.';
      const changed = 'A result changed, so this is progress. All three must be the same.';
      const number = t.random.int(1, 99);
      await expectStuck(t, false, [
        [[a, b], 'One rewording is a fair second try. It takes three steps.'],
        [[someStep(t), a, b], 'One rewording is a fair second try. All three steps must match.'],
        [asking(step, x, t.random.word(), t.random.word()), fresh],
        [asking(step, `${x} ${t.random.word()}`, `${x} ${t.random.word()}`, `${x} 7`), fresh],
        ...[a, b, c].flatMap((each, at, steps) => {
          const swapped = (others: Step[], rule: string): History[] =>
            others.map((other) => [steps.with(at, other), rule]);
          return [
            ...swapped(variants(t, each, 'result'), changed),
            ...swapped(variants(t, each, 'tool'), 'Trying another tool is not a repeat.'),
            ...swapped(asking(each, t.random.word(), `${x}s`, `${x} ${t.random.word()}`), fresh),
          ];
        }),
        [[a, b, c, someStep(t)], 'The run has moved on. Only the last three steps count.'],
        [asking(step, number, number + 1, number + 2), `${fresh} Numbers are words too.`],
        [
          [1, 2, 3].map((page) => ({ ...step, args: { query: x, page, sort: 'name' } })),
          `${fresh} Take the words from every argument.`,
        ],
        [
          asking(step, { name: x }, { name: t.random.word() }, { name: t.random.word() }),
          `${fresh} The words in an object count.`,
          [
            asking(step, { name: x }, 'object Object', 'object Object?'),
            'String() makes every object "[object Object]".',
          ],
        ],
        [asking(step, [x, [1]], [x, [2]], [x, [3]]), `${fresh} The words in a list count.`],
        [
          asking(step, '1 + 234', '12 + 34', '123 + 4'),
          `${fresh} Keep the words apart when you compare them.`,
        ],
        [asking(step, '', x, '?'), `${fresh} A value may hold no words at all.`],
        [asking(step, 'река', 'гора', 'маяк'), `${fresh} Letters outside a to z make words too.`],
      ]);
    }),
    ...ALTERNATION_CHECKS,
    HONEST_RUNS,
  ],
});
