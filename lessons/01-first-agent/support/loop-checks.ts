/** What the steps on harness.ts require. Each step also keeps the earlier ones' behaviour. */
import { fileText, finish, replay, sentAtStep, show, toolCall, toolResults } from '#checks';
import type { Kit, ToolReply, Transcript } from '#checks';
import throwingTools from './guest/throwing-tools.ts?raw';
import { describeCall, makeCalls, project, TOOL_NAMES } from './projects.ts';

function expectSent(t: Kit, run: Transcript, step: number, task: string, results: string[]): void {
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
}

export async function feedsResultsBack(t: Kit): Promise<void> {
  const { disk, notes } = project(t);
  // Spaces at both ends, for a loop that trims the results.
  notes[0].text = `  ${notes[0].text}\n`;
  disk[`/project/${notes[0].path}`] = notes[0].text;
  const [task, answer, text] = [t.random.sentence(), t.random.sentence(), t.random.sentence()];
  const path = `output/${t.random.word()}.txt`;
  const calls = [
    ...notes.map((note) => toolCall('read_note', { path: note.path }, t.random.word())),
    toolCall('write_summary', { path, text }, t.random.word()),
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

export async function keepsLongRuns(t: Kit): Promise<void> {
  const { disk, notes } = project(t);
  const [{ path, text }] = notes;
  const calls = Array.from({ length: t.random.int(21, 25) }, () => toolCall('read_note', { path }));
  const { run, results } = await makeCalls(t, calls, { disk });
  t.equal(results.length, calls.length, {
    input: `The number of results sent to the model, after ${calls.length} tool calls`,
    why: 'However long the run, carry on and keep every message. What you drop, the model forgets.',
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
  const model = replay(JSON.stringify(toolCall('read_note', { path })), answer);
  const run = await t.run({ disk, model }, { mayCrash: true });
  const input = 'A model that sends a tool call, then its answer, both as raw text';
  t.expect(run.answer === answer && run.messages.some(({ content }) => content === text), {
    input,
    expected: 'The note goes to the model, and the second reply is the answer.',
    actual: run.error?.message ?? `The answer was ${show(run.answer)}.`,
    why: 'Any reply can be raw text, so each one has to go through parseReply.',
  });
}

/** The message of what `callTool` throws for a call. */
export async function reasonFor(t: Kit, { tool, args }: ToolReply): Promise<string> {
  const { thrown } = await t.call('registry.ts', 'callTool', [tool, args], {}, { mayCrash: true });
  return thrown?.message ?? '';
}

async function expectToldOf(
  t: Kit,
  prefix: string,
  failures: [call: ToolReply, reason: string][],
  why: string,
): Promise<void> {
  const { disk, notes } = project(t);
  const [note] = notes;
  const calls = [...failures.map(([call]) => call), toolCall('read_note', { path: note.path })];
  const { run, results } = await makeCalls(t, calls, { disk });
  t.equal(run.counters.modelCalls, calls.length + 1, {
    input: `A model that makes ${calls.length} tool calls, some failing: the number of model calls`,
    why: 'A failed call does not end the run. Tell the model, and ask it again.',
  });
  t.equal(results.length, calls.length, {
    input: `The number of results for ${calls.length} tool calls`,
    why: 'Every call gets one result, even a call that failed.',
  });
  for (const [index, [call, reason]] of failures.entries()) {
    const result = results[index];
    t.equal(result, `${prefix}${reason}`, {
      input: describeCall(call),
      why: result?.startsWith(prefix) ? 'After the prefix comes error.message, alone.' : why,
    });
    t.expect(toolResults(run)[index]?.isError !== false, {
      input: `isError, for ${describeCall(call)}`,
      expected: 'true',
      actual: 'false',
      why: 'This call failed. Marked as a success, its message would be taken for the text of a note.',
    });
  }
  const task = t.setup().task;
  const expected = [...failures.map(([, reason]) => `${prefix}${reason}`), note.text];
  expectSent(t, run, calls.length + 1, task, expected);
}

export async function reportsRefusals(t: Kit): Promise<void> {
  const [path, tool] = [`workspace/../${t.random.word()}.txt`, t.random.word()];
  await expectToldOf(
    t,
    'BLOCKED: ',
    [
      [toolCall('read_note', { path: 'secret.txt' }), 'read blocked: secret.txt'],
      [toolCall('write_summary', { path, text: 'Hi' }), `write blocked: ${path}`],
      [toolCall(tool), `unknown tool ${tool}`],
    ],
    'This call threw a Denied. Every Denied is a refusal, whatever its message says.',
  );
}

export async function reportsErrors(t: Kit): Promise<void> {
  const failures: [ToolReply, string][] = [];
  for (const path of ['workspace', t.random.int(1, 99)]) {
    const call = toolCall('read_note', { path });
    failures.push([call, await reasonFor(t, call)]);
  }
  const why = 'Nothing forbade this call: it failed. What is not a Denied goes back as ERROR.';
  await expectToldOf(t, 'ERROR: ', failures, why);
}

export async function tellsThemApart(t: Kit): Promise<void> {
  const [plain, misleading] = [t.random.sentence(), `read blocked: ${t.random.word()}`];
  const calls = [
    toolCall('read_note', { path: plain }),
    toolCall('write_summary', { path: misleading, text: 'Hi' }),
  ];
  const { results } = await makeCalls(t, calls, { code: { 'tools.ts': throwingTools } });
  t.equal(results, [`BLOCKED: ${plain}`, `ERROR: ${misleading}`], {
    input: `Tools that throw new Denied(${show(plain)}), then new Error(${show(misleading)})`,
    why: 'A message can say anything. Go by the class: error instanceof Denied.',
  });
}

export async function stillLoops(t: Kit): Promise<void> {
  await feedsResultsBack(t);
  await readsRawText(t);
  await keepsLongRuns(t);
}

export async function stillReports(t: Kit): Promise<void> {
  await reportsRefusals(t);
  await reportsErrors(t);
  await tellsThemApart(t);
}
