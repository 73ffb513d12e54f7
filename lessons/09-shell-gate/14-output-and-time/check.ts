import { check, defineStep, show, toolResults, type Kit, type Transcript } from '#checks';
import { SCENES, sending } from '../agent/scenes.ts';

const MOST = 10_000;
const WHOLE = 4000;
const ENDS = 1000;
const [LEAST_S, MOST_S] = [30, 300];

const PERMIT_ALL = 'export const permit = async (_command: string) => true;\n';

/** Runs the commands with no gate in the way, and gives what the model was told of each. */
async function told(
  t: Kit,
  commands: string[],
  files: Record<string, string> = {},
): Promise<{ results: string[]; run: Transcript }> {
  const entries = Object.entries(files).map(([name, text]) => [`/project/workspace/${name}`, text]);
  const run = await t.run({
    disk: { '/project/workspace': { dir: true }, ...Object.fromEntries(entries) },
    code: { 'permit.ts': PERMIT_ALL },
    model: sending(...commands),
  });
  return { results: toolResults(run).map(({ content }) => content), run };
}

/** Lines that all differ, so that a piece of the text is found only in its own place. */
function textOf(t: Kit, length: number, between = '\n'): string {
  const word = t.random.word();
  const lines = Array.from({ length: length / 8 }, (_, index) => `${word} ${index}${between}`);
  return lines.join('').slice(0, length);
}

const brief = (text: string): string =>
  show(text.length > 200 ? `${text.slice(0, 100)}…${text.slice(-100)}` : text);

export default defineStep({
  demo: SCENES.bounds,
  checks: [
    check('whole', 'A short result is told whole', async (t) => {
      const [out, error] = [textOf(t, WHOLE - 100), textOf(t, 100)];
      const [line, code] = [t.random.sentence(), t.random.int(2, 99)];
      const commands = [
        `cat out; cat error >&2; exit ${code}`,
        `echo ${line}`,
        'true',
        'exit 124',
        'exit 137',
      ];
      const { results } = await told(t, commands, { out, error });
      const wanted = [
        [out, error, `[exit code ${code}]`],
        [line, '[exit code 0]'],
        ['[exit code 0]'],
        // A program may end with the codes that a killed one has.
        ['[exit code 124]'],
        ['[exit code 137]'],
      ];
      for (const [index, result] of results.entries())
        t.expect(
          wanted[index]!.every((part) => result.split(part).length === 2) &&
            !/left out|timed out/i.test(result),
          {
            input: commands[index],
            expected: 'Its output, its errors and its exit code, once each, and no note of a cut.',
            actual: brief(result),
            why: 'Up to 4,000 characters, nothing is left out, and the result must not say so.',
          },
        );
    }),

    check('output', 'A long one is cut, and says so', async (t) => {
      const files = {
        lines: textOf(t, t.random.int(30_000, 40_000)),
        'one-line': textOf(t, t.random.int(12_000, 20_000), ' '),
        // It fits, but not with its exit code.
        over: textOf(t, MOST - 5),
      };
      const code = t.random.int(2, 99);
      const cases = [
        ['cat lines', files.lines],
        ['cat one-line', files['one-line']],
        ['cat over', files.over],
        ['cat lines >&2', files.lines],
        ['cat lines; cat one-line >&2', files.lines + files['one-line']],
      ] as const;
      const commands = cases.map(([command]) => `${command}; exit ${code}`);
      const { results } = await told(t, commands, files);
      for (const [index, [, text]] of cases.entries()) {
        const [input, result] = [commands[index], results[index]!];
        const actual = brief(result);
        t.expect(result.length <= MOST, {
          input,
          expected: 'At most 10,000 characters.',
          actual: `${result.length} characters.`,
          why: 'Count characters, not lines, and count the errors and your own notes too.',
        });
        t.expect(result.includes(text.slice(0, ENDS)) && result.includes(text.slice(-ENDS)), {
          input,
          expected: 'The first and the last 1,000 characters.',
          actual,
          why: 'Keep both ends: a command often says last what went wrong.',
        });
        t.expect(/left out/i.test(result) && result.includes(`[exit code ${code}]`), {
          input,
          expected: `The words "left out", and [exit code ${code}].`,
          actual,
          why: 'Unless it is told, the model takes a part for the whole.',
        });
      }
    }),

    check('truthful', 'It says “left out” only when something is', async (t) => {
      // Every size at which an answer may or may not cut, clear of the round numbers.
      const texts = Array.from({ length: 12 }, (_, index) => textOf(t, WHOLE + 250 + index * 500));
      const commands = texts.map((_, index) => `cat ${index}`);
      const { results } = await told(t, commands, Object.fromEntries(texts.entries()));
      for (const [index, text] of texts.entries()) {
        const result = results[index]!;
        const isWhole = text.split('\n').every((line) => result.includes(line));
        t.expect(isWhole !== /left out/i.test(result), {
          input: `A command that prints ${text.length} characters`,
          expected: 'All of the text and no note, or a part of it and the words "left out".',
          actual: isWhole ? 'All of the text, and the note.' : 'A part of the text, and no note.',
          why: 'If the two ends that you keep meet or overlap, there is nothing to cut.',
        });
      }
    }),

    check('patient', 'A command of 30 seconds has time to finish', async (t) => {
      const word = t.random.word();
      const command = `sleep ${LEAST_S}; echo ${word}`;
      // Together they take longer than any one may.
      const { results } = await told(t, Array(MOST_S / LEAST_S + 1).fill(command));
      for (const [index, result] of results.entries())
        t.expect(result.includes(word) && !/timed out/i.test(result), {
          input: `Command ${index + 1}: ${command}`,
          expected: show(word),
          actual: brief(result),
          why: 'Each command gets more than 30 seconds, counted afresh.',
        });
    }),

    check('time', 'One that goes on is ended, and the model is told', async (t) => {
      const [before, late] = [t.random.word(), t.random.word()];
      const input = `echo >> ${before}; sleep ${MOST_S}.5; touch ${late}`;
      // The later commands give one that was only abandoned the time to go on.
      const waits = Array(MOST_S / LEAST_S + 1).fill(`sleep ${LEAST_S}`);
      const { results, run } = await told(t, [input, ...waits, `${input} ${'a'.repeat(MOST)}`]);
      t.expect(!Object.hasOwn(run.disk, `/project/workspace/${late}`), {
        input,
        expected: 'The command is ended within 5 minutes.',
        actual: 'It ran to its end.',
        why: 'Give runShell a signal that aborts. A race only stops your waiting.',
      });
      t.expect(/timed out/i.test(results[0]!) && !results[0]!.startsWith('ERROR'), {
        input,
        expected: 'A result with the words "timed out".',
        actual: brief(results[0]!),
        why: 'runShell rejects when its signal aborts. Catch that, and return a text that says what happened.',
      });
      t.expect(run.commands.filter(({ step }) => step === 1).length === 1, {
        input,
        expected: 'The command is started once.',
        actual: 'It was started again.',
        why: 'It had already changed the disk. Leave another try to the model.',
      });
      t.expect(results.at(-1)!.length <= MOST, {
        input: 'A very long command that times out',
        expected: 'At most 10,000 characters.',
        actual: `${results.at(-1)!.length} characters.`,
        why: 'The model knows what it sent, so your note need not repeat it.',
      });
    }),
  ],
});
