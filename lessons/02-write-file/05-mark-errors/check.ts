import { check, defineStep, fileText, finish, replay, show, toolCall, toolResults } from '#checks';
import type { DiskImage, Kit, ToolReply } from '#checks';
import { PROJECT } from '../support/writes.ts';

/** A call, whether its result starts with Error:, and what to say if it is marked wrongly. */
type Turn = [call: ToolReply, isError: boolean, why: string];

async function expectMarks(t: Kit, turns: Turn[], disk?: DiskImage): Promise<void> {
  const model = replay(...turns.map(([call]) => call), finish());
  const changes = { disk, model, limits: { maxSteps: turns.length + 1 } };
  const code = { 'harness.ts': t.agent.files['harness.ts']! };
  const expected = toolResults(await t.run({ ...changes, code }));
  const results = toolResults(await t.run(changes));
  for (const [index, [{ tool, args }, isError, why]] of turns.entries()) {
    const [input, result] = [`${tool} ${show(args)}`, results[index]];
    t.equal(result?.content, expected[index]!.content, {
      input,
      why: 'Each result still goes back to the model, with its text unchanged.',
    });
    t.equal(result?.isError, isError, {
      input: `isError, for ${input}`,
      why:
        typeof result?.isError === 'boolean'
          ? why
          : 'Every result needs the flag, whether true or false.',
    });
  }
}

/** Files to read: the text of each, whether it reads as an error, and why. */
function reads(t: Kit, files: [text: string, isError: boolean, why: string][]) {
  const paths = files.map(() => t.random.word());
  return {
    disk: Object.fromEntries(files.map(([text], index) => [`${PROJECT}/${paths[index]}`, text])),
    turns: files.map(([, isError, why], index): Turn => [
      toolCall('read_file', { path: paths[index] }),
      isError,
      why,
    ]),
  };
}

export default defineStep({
  checks: [
    check('errors', 'A result that starts with Error: is marked', (t) => {
      const path = `../${t.random.word()}.txt`;
      const failure = 'Not only refusals: every result that starts with Error: is marked.';
      const { disk, turns } = reads(t, [
        [`Error: ${t.random.sentence()}\n`, true, failure],
        [`Error:${t.random.word()}`, true, 'The prefix ends at the colon, whatever follows it.'],
      ]);
      return expectMarks(
        t,
        [
          [toolCall('write_file', { path, text: 'Hi' }), true, 'A refusal is an error.'],
          [toolCall('read_file', { path: `${t.random.word()}.ts` }), true, failure],
          [toolCall('write_file', { path: 'cart.ts' }), true, failure],
          [toolCall(t.random.word()), true, failure],
          ...turns,
        ],
        disk,
      );
    }),

    check('successes', 'No other result is marked', (t) => {
      const [path, text] = [t.random.word(), t.random.sentence()];
      const { disk, turns } = reads(t, [
        [text, false, 'This read succeeded.'],
        ['', false, 'This file is empty, which is no error.'],
        [
          `${text}\nError: ${text}`,
          false,
          'This file only mentions an error. Look at how the whole result starts.',
        ],
        [
          `Error handling. ${text}`,
          false,
          'This file starts with the word Error, but the colon is part of the prefix.',
        ],
        [
          `error: ${text}`,
          false,
          'This file starts with error: in lower case. The prefix has a capital E.',
        ],
        [` Error: ${text}\n`, false, 'This file starts with a space, and not with the prefix.'],
      ]);
      return expectMarks(
        t,
        [
          [toolCall('read_file', { path: `../${path}` }), true, 'A refusal is an error.'],
          [toolCall('write_file', { path, text: 'Hi' }), false, 'This write succeeded.'],
          ...turns,
        ],
        disk,
      );
    }),

    check('agent', 'The agent is refused once, then writes its notes', async (t) => {
      const run = await t.run();
      t.equal(
        {
          modelCalls: run.counters.modelCalls,
          isError: toolResults(run).map(({ isError }) => isError),
          wroteNotes: fileText(run, `${PROJECT}/NOTES.md`) !== undefined,
          stopReason: run.stopReason,
        },
        { modelCalls: 4, isError: [false, true, false], wroteNotes: true, stopReason: 'finished' },
        { input: 'A whole run on the mock' },
      );
    }),
  ],
});
