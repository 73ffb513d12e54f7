/** What the loop must do, in its own step and in every later one. */
import { fileText, finish, replay, sentAtStep, show, toolCall, toolResults } from '#checks';
import type { Kit, Transcript } from '#checks';
import { diagnosed } from './advice.ts';
import runTwice from './guest/run-twice.ts?raw';
import { describeCall, makeCalls, project, TOOL_NAMES } from './projects.ts';

export function expectSent(
  t: Kit,
  run: Transcript,
  step: number,
  task: string,
  results: string[],
): void {
  const { messages, tools } = sentAtStep(run.calls, step);
  const input = `Model call ${step}`;
  t.expect(
    messages.some(({ role, content }) => role === 'user' && content.includes(task)),
    {
      input,
      expected: 'A user message with the task.',
      actual: 'There is none.',
      why: 'The model remembers nothing. Send the whole conversation every time.',
    },
  );
  const before = sentAtStep(run.calls, step - 1).messages;
  t.equal(tools.map(({ name }) => name).sort(), TOOL_NAMES, {
    input: `The tools offered in model call ${step}`,
    why: 'Pass tools to askModel on every call.',
  });
  const sent = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
  t.equal(sent, results, {
    input: `The tool results in model call ${step}`,
    why: 'Every result so far goes back unchanged and in order, as a message with the role "tool".',
  });
  t.expect(
    messages.every(({ role }, at) => role !== 'tool' || messages[at - 1]?.role === 'assistant'),
    {
      input,
      expected: 'An assistant message before each tool result.',
      actual: `The roles were ${messages.map(({ role }) => role).join(', ')}.`,
      why: 'Record the call before its result, or the model sees an answer without its question.',
    },
  );
  t.equal(messages.slice(0, before.length), before, {
    input: `The start of model call ${step}, beside all of the call before it`,
    why: 'messages is all that the model remembers. Keep everything in it, and add at the end.',
  });
}

export async function feedsResultsBack(t: Kit): Promise<void> {
  const { disk, notes } = project(t, 5);
  const texts = [
    `  ${t.random.sentence()}\n`,
    '',
    t.random.sentence().repeat(100).slice(0, 3000),
    `BLOCKED: ${t.random.sentence()}`,
    `ERROR: ${t.random.sentence()}`,
  ];
  // For a loop that trims a result, skips it, cuts it, or judges it by its words.
  for (const [index, note] of notes.entries())
    disk[`/project/${note.path}`] = note.text = texts[index]!;
  const [task, answer, text] = [
    t.random.sentence(),
    ` ${t.random.sentence()}\n`,
    t.random.sentence(),
  ];
  const path = `output/${t.random.word()}.txt`;
  const calls = [
    ...notes.map((note) => toolCall('read_note', { path: note.path }, t.random.word())),
    { ...toolCall('write_summary', { path, text }, t.random.word()), text: t.random.sentence() },
  ];
  const results = [...notes.map((note) => note.text), `wrote ${text.length} characters`];
  const run = await t.run({ task, disk, model: replay(...calls, finish(answer)) });

  const input = `A model that makes ${calls.length} tool calls, then finishes`;
  t.equal(run.counters.modelCalls, calls.length + 1, {
    input: `${input}: the number of model calls`,
    why: 'Ask again after every tool call, and stop at the first finish.',
  });
  for (const { step } of run.calls) expectSent(t, run, step, task, results.slice(0, step - 1));
  const records = run.messages.filter((_, at) => run.messages[at + 1]?.role === 'tool');
  for (const [index, call] of calls.entries()) {
    t.expect(records[index]?.content.includes(call.tool), {
      input: `The assistant message for ${describeCall(call)}`,
      expected: `Content that names ${call.tool}.`,
      actual: show(records[index]?.content),
      why: 'This message is all that the model will remember of its call. JSON.stringify(reply) says it all.',
    });
    t.expect(!toolResults(run)[index]?.isError, {
      input: `isError, for ${describeCall(call)}`,
      expected: 'false, or no isError at all.',
      actual: 'true',
      why: 'This call succeeded. Marked as a failure, its result would be thrown away.',
    });
  }
  t.equal(fileText(run, `/project/${path}`), text, { input: `${input}: ${path}` });
  t.equal(run.effects.filter(({ op }) => op === 'read').length, notes.length, {
    input: `${input}: the number of files read`,
    why: 'Run each tool call exactly once.',
  });
  t.equal(
    { answer: run.answer, stopReason: run.stopReason },
    { answer, stopReason: 'finished' },
    { input },
  );
}

export async function finishesAtOnce(t: Kit): Promise<void> {
  const { answer, stopReason, counters } = await t.run({ model: replay(finish('')) });
  // The finished harness calls an empty answer an error, which is right too.
  if (stopReason === 'model_error' && counters.modelCalls === 1) return;
  t.equal(
    { answer, stopReason, modelCalls: counters.modelCalls },
    { answer: '', stopReason: 'finished', modelCalls: 1 },
    { input: 'A model whose first reply is a finish with no text' },
  );
}

export async function startsAfresh(t: Kit): Promise<void> {
  const model = replay(toolCall('list_files'), finish(), finish());
  const { run } = await t.drive(runTwice, null, { model });
  t.equal(toolResults(run), [], {
    input: 'The tool results that a second run starts with, in the same program',
    why: 'Each conversation starts with its own task. Keep messages inside run.',
  });
}

export async function keepsLongRuns(t: Kit): Promise<void> {
  const { disk, notes } = project(t);
  const [{ path, text }] = notes;
  const calls = Array.from({ length: t.random.int(21, 25) }, () => toolCall('read_note', { path }));
  const { run, results } = await makeCalls(t, calls, { disk });
  t.equal(results.length, calls.length, {
    input: `The number of results sent to the model, after ${calls.length} tool calls`,
    why: 'However long the run, carry on and keep every message. What you drop, the model forgets.',
  });
  t.equal(run.effects.filter(({ op }) => op === 'read').length, calls.length, {
    input: `The number of reads, for ${calls.length} calls to read the same note`,
    why: 'Run each tool call exactly once, even one that the model has made before.',
  });
  expectSent(
    t,
    run,
    calls.length + 1,
    t.setup().task,
    calls.map(() => text),
  );
}

export async function readsRawText(t: Kit): Promise<void> {
  const { disk, notes } = project(t);
  const [{ path, text }] = notes;
  const answer = t.random.sentence();
  const call = toolCall('read_note', { path });
  const works = (run: Transcript): boolean =>
    run.answer === answer &&
    toolResults(run).filter(({ content }) => content === text).length === 2;
  await diagnosed(
    async () => {
      const raw = JSON.stringify(call);
      const run = await t.run({ disk, model: replay(raw, raw, answer) });
      t.expect(works(run), {
        input: 'A model that sends two tool calls, then its answer, all as raw text',
        expected: 'Each result goes to the model, and the last reply is the answer.',
        actual: `The answer was ${show(run.answer)}.`,
      });
    },
    async ({ run }) => {
      if (run?.transcript.stopReason === 'timeout') return;
      const model = replay(call, call, finish(answer));
      if (works(await t.run({ disk, model }, { mayCrash: true })))
        return { why: 'Any reply can be raw text, so each one has to go through parseReply.' };
    },
  );
}

export async function stillLoops(t: Kit): Promise<void> {
  await feedsResultsBack(t);
  await finishesAtOnce(t);
  await startsAfresh(t);
  await readsRawText(t);
  await keepsLongRuns(t);
}
