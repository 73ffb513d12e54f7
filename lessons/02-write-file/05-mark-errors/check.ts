import { check, defineStep, fileText, finish, replay, show, toolCall, toolResults } from '#checks';
import type { DiskImage, Kit, ToolReply } from '#checks';
import { PROJECT } from '../support/writes.ts';

/** A call, how its result starts, and what to say if it is marked wrongly. */
type Turn = [call: ToolReply, start: string, why: string];

async function expectMarks(t: Kit, turns: Turn[], disk?: DiskImage): Promise<void> {
  const run = await t.run({ disk, model: replay(...turns.map(([call]) => call), finish()) });
  for (const [index, [{ tool, args }, start, why]] of turns.entries()) {
    const input = `${tool} ${show(args)}`;
    const result = toolResults(run)[index];
    t.expect(result?.content.startsWith(start), {
      input,
      expected: `A tool message that starts with ${show(start)}.`,
      actual: show(result?.content),
      why: 'Each result still goes back to the model, with its text unchanged.',
    });
    t.equal(result?.isError, start.startsWith('Error:'), {
      input: `isError, for ${input}`,
      why:
        result?.isError === undefined ? 'Every result needs the flag, whether true or false.' : why,
    });
  }
}

export default defineStep({
  checks: [
    check('errors', 'A result that starts with Error: is marked', (t) => {
      const path = `../${t.random.word()}.txt`;
      const failure = 'Not only refusals: every result that starts with Error: is marked.';
      return expectMarks(t, [
        [toolCall('write_file', { path, text: 'Hi' }), `Error: ${path}`, 'A refusal is an error.'],
        [toolCall('read_file', { path: `${t.random.word()}.ts` }), 'Error:', failure],
        [toolCall('write_file', { path: 'cart.ts' }), 'Error:', failure],
        [toolCall(t.random.word()), 'Error:', failure],
      ]);
    }),

    check('successes', 'No other result is marked', (t) => {
      const [path, log, guide] = [t.random.word(), t.random.word(), t.random.word()];
      const logText = `${t.random.sentence()}\nError: ${t.random.sentence()}`;
      const guideText = `Error handling. ${t.random.sentence()}`;
      const [output, outputText] = [t.random.word(), `error: ${t.random.sentence()}`];
      return expectMarks(
        t,
        [
          [toolCall('read_file', { path: `../${path}` }), 'Error:', 'A refusal is an error.'],
          [toolCall('write_file', { path, text: 'Hi' }), `Wrote ${path}.`, 'This write succeeded.'],
          [
            toolCall('read_file', { path: log }),
            logText,
            'This file only mentions an error. Look at how the whole result starts.',
          ],
          [
            toolCall('read_file', { path: guide }),
            guideText,
            'This file starts with the word Error, but the colon is part of the prefix.',
          ],
          [
            toolCall('read_file', { path: output }),
            outputText,
            'This file starts with error: in lower case. The prefix has a capital E.',
          ],
        ],
        {
          [`${PROJECT}/${log}`]: logText,
          [`${PROJECT}/${guide}`]: guideText,
          [`${PROJECT}/${output}`]: outputText,
        },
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
