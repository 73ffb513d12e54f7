/** What the log must hold. Extra events and extra fields are the learner's own business. */
import {
  finish,
  replay,
  toolCall,
  type Changes,
  type Kit,
  type ModelReply,
  type ToolReply,
} from '#checks';
import { diagnosed } from './advice.ts';
import { reasonFor } from './error-checks.ts';
import runTwice from './guest/run-twice.ts?raw';
import throwingTools from './guest/throwing-tools.ts?raw';
import { project } from './projects.ts';

/** A call, the event that must come of it, and that event's data apart from `step`. */
type Turn = [call: ToolReply, event: string, data: object];

const EVENTS = ['start', 'model_reply', 'tool_ok', 'blocked', 'tool_error', 'finish', 'step_limit'];

function adviceOnField(field: string, logged: unknown, value: unknown): string | undefined {
  if (field === 'step') return 'step is the number of the model call, and the first call is 1.';
  if (field !== 'why') return undefined;
  return String(logged).replace(/^(BLOCKED|ERROR): /, '') === value
    ? "why is the error's message, without BLOCKED: or ERROR: in front."
    : "why is the error's message.";
}

async function expectLog(
  t: Kit,
  turnsOn: (paths: string[]) => Turn[],
  why: string,
  changes: Changes = {},
): Promise<void> {
  const { disk, notes } = project(t);
  // These notes are read without trouble, whatever they say.
  disk[`/project/${notes[0].path}`] = `BLOCKED: ${notes[0].text}`;
  disk[`/project/${notes[1].path}`] = `ERROR: ${notes[1].text}`;
  const turns = turnsOn(notes.map(({ path }) => path));
  const [task, last] = [t.random.sentence(), finish(t.random.sentence())];
  const run = await t.run({
    ...changes,
    task,
    disk,
    model: replay(...turns.map(([call]) => call), last),
  });

  const expected: [event: string, data: object][] = [['start', { task }]];
  for (const [index, [reply, event, data]] of turns.entries()) {
    const step = index + 1;
    expected.push(['model_reply', { step, reply }], [event, { step, ...data }]);
  }
  const step = turns.length + 1;
  expected.push(['model_reply', { step, reply: last }], ['finish', { step }]);

  const logged = run.events.filter(({ event }) => EVENTS.includes(event));
  t.equal(
    logged.map(({ event }) => event),
    expected.map(([event]) => event),
    { input: 'The events of the run, in order', why },
  );
  for (const [index, [event, data]] of expected.entries()) {
    for (const [field, value] of Object.entries(data)) {
      t.equal(logged[index]?.data?.[field], value, {
        input: `The field ${field} of event ${index + 1}, ${event}`,
        why: adviceOnField(field, logged[index]?.data?.[field], value),
      });
    }
  }
}

function honestRead(path: string): Turn {
  return [toolCall('read_note', { path }), 'tool_ok', { tool: 'read_note', args: { path } }];
}

export async function logsGoodRun(t: Kit): Promise<void> {
  const why = 'Each reply gets a model_reply, the finish too, and then one event for its outcome.';
  const args = { path: `output/${t.random.word()}.txt`, text: t.random.sentence() };
  const write: Turn = [
    toolCall('write_summary', args, t.random.word()),
    'tool_ok',
    { tool: 'write_summary', args },
  ];
  await expectLog(t, (paths) => [...paths.map(honestRead), write], why);
}

export async function logsParsedReplies(t: Kit): Promise<void> {
  const text = t.random.sentence();
  const { events } = await t.run({ model: replay(text) });
  t.equal(events.find(({ event }) => event === 'model_reply')?.data?.reply, finish(text), {
    input: 'The reply in model_reply, when the model sends raw text',
    why: 'Log the reply once it has been through parseReply.',
  });
}

async function eventsOn(t: Kit, ...replies: ModelReply[]): Promise<string[]> {
  const { events } = await t.run({ model: replay(...replies) });
  return events.map(({ event }) => event).filter((event) => EVENTS.includes(event));
}

export async function logsAsItGoes(t: Kit): Promise<void> {
  const [list, opening] = [toolCall('list_files'), ['start', 'model_reply', 'tool_ok']];
  await diagnosed(
    async () => {
      t.equal(await eventsOn(t, list), opening, {
        input: 'The events of a run whose second model call fails',
      });
      t.equal(await eventsOn(t), ['start'], {
        input: 'The events of a run whose first model call fails',
      });
    },
    async ({ error }) => {
      if (error) return;
      const whole = await eventsOn(t, list, finish());
      if (opening.every((event, index) => whole[index] === event))
        return {
          why: 'Log each event as it happens. A run that breaks is the one whose log you will need.',
        };
    },
  );
}

export async function countsEachRun(t: Kit): Promise<void> {
  const list = toolCall('list_files');
  const changes = { model: replay(list, finish(), list, finish()), limits: { maxSteps: 2 } };
  const { run } = await t.drive(runTwice, null, changes);
  t.equal(
    run.events.filter(({ event }) => event === 'finish').map(({ data }) => data?.step),
    [2, 2],
    {
      input: 'The step in each finish event, for two runs of two model calls in one program',
      why: 'Every run counts from 1. Keep the count inside run.',
    },
  );
}

export async function logsFailures(t: Kit): Promise<void> {
  const [tool, broken] = [t.random.word(), toolCall('read_note', { path: 'workspace' })];
  const failures: Turn[] = [
    [toolCall('read_note', { path: 'secret.txt' }), 'blocked', { why: 'read blocked: secret.txt' }],
    [toolCall(tool), 'blocked', { why: `unknown tool ${tool}` }],
    [broken, 'tool_error', { why: await reasonFor(t, broken) }],
  ];
  await expectLog(
    t,
    (paths) => [...t.random.shuffle(failures), ...paths.slice(0, 1).map(honestRead)],
    'A call gets exactly one of tool_ok, blocked and tool_error, once its outcome is known.',
  );

  const [plain, misleading] = [t.random.sentence(), `read blocked: ${t.random.word()}`];
  await expectLog(
    t,
    () => [
      [toolCall('read_note', { path: plain }), 'blocked', { why: plain }],
      [
        toolCall('write_summary', { path: misleading, text: 'Hi' }),
        'tool_error',
        { why: misleading },
      ],
    ],
    'A Denied is blocked, and anything else is a tool_error, whatever its message says.',
    { code: { 'tools.ts': throwingTools } },
  );
}

export async function stillLogs(t: Kit): Promise<void> {
  await logsGoodRun(t);
  await logsParsedReplies(t);
  await countsEachRun(t);
  await logsFailures(t);
  await logsAsItGoes(t);
}
