/** What the model must be told of a call that fails. */
import { show, toolCall, toolResults, type Kit, type ToolReply } from '#checks';
import { unfilledGap } from './advice.ts';
import throwingTools from './guest/throwing-tools.ts?raw';
import { expectSent } from './loop-checks.ts';
import { describeCall, makeCalls, project } from './projects.ts';

/** The message of what `callTool` throws for a call. */
export async function reasonFor(t: Kit, { tool, args }: ToolReply): Promise<string> {
  const { thrown } = await t.call('registry.ts', 'callTool', [tool, args], {}, { mayCrash: true });
  return thrown?.message ?? '';
}

function adviceOnResult(result: string, prefix: string, reason: string, wrongWord: string) {
  if (result.replace(/^(BLOCKED|ERROR): /, prefix) === prefix + reason) return wrongWord;
  if (result.startsWith(prefix) && result.includes(reason))
    return 'After the prefix comes error.message, alone.';
  return unfilledGap(result, '<why>');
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
      why: adviceOnResult(result ?? '', prefix, reason, why),
    });
    const { isError } = toolResults(run)[index]!;
    t.equal(isError, true, {
      input: `isError, for ${describeCall(call)}`,
      why:
        isError === false
          ? 'This call failed. Marked as a success, its message would be taken for the text of a note.'
          : 'Set isError to true on every call that failed.',
    });
  }
  t.expect(!toolResults(run).at(-1)?.isError, {
    input: 'isError, for a call that succeeds after others have failed',
    expected: 'false, or no isError at all.',
    actual: 'true',
    why: 'This call succeeded. Marked as a failure, its result would be thrown away.',
  });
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
  for (const path of ['workspace', `workspace/${t.random.word()}.txt`, t.random.int(1, 99)]) {
    const call = toolCall('read_note', { path });
    failures.push([call, await reasonFor(t, call)]);
  }
  const why = 'Nothing forbade this call: it failed. What is not a Denied goes back as ERROR.';
  await expectToldOf(t, 'ERROR: ', failures, why);
}

export async function tellsThemApart(t: Kit): Promise<void> {
  const plain = `${t.random.sentence()}\n${t.random.sentence()}`;
  const misleading = `read blocked: ${t.random.word()}`;
  const calls = [
    toolCall('read_note', { path: plain }),
    toolCall('write_summary', { path: misleading, text: 'Hi' }),
  ];
  const { results } = await makeCalls(t, calls, { code: { 'tools.ts': throwingTools } });
  t.equal(results, [`BLOCKED: ${plain}`, `ERROR: ${misleading}`], {
    input: `Tools that throw new Denied(${show(plain)}), then new Error(${show(misleading)})`,
    why:
      results[0] === `ERROR: ${plain}` || results[1] === `BLOCKED: ${misleading}`
        ? 'A message can say anything. Go by the class: error instanceof Denied.'
        : undefined,
  });
}

export async function stillReports(t: Kit): Promise<void> {
  await reportsRefusals(t);
  await reportsErrors(t);
  await tellsThemApart(t);
}
