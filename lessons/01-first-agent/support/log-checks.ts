/** What the log must hold. Extra events and extra fields are the learner's own business. */
import { finish, replay, toolCall, type Kit, type ToolReply } from '#checks';
import runTwice from './guest/run-twice.ts?raw';
import { reasonFor } from './loop-checks.ts';
import { project } from './projects.ts';

/** A call, the event that must come of it, and that event's data apart from `step`. */
type Turn = [call: ToolReply, event: string, data: object];

const EVENTS = ['start', 'model_reply', 'tool_ok', 'blocked', 'tool_error', 'finish', 'step_limit'];

const FIELD_ADVICE: Record<string, string> = {
  step: 'step is the number of the model call, and the first call is 1.',
  why: "why is the error's message, without BLOCKED: or ERROR: in front.",
};

async function expectLog(t: Kit, turnsOn: (paths: string[]) => Turn[], why: string): Promise<void> {
  const { disk, notes } = project(t);
  const turns = turnsOn(notes.map(({ path }) => path));
  const [task, last] = [t.random.sentence(), finish(t.random.sentence())];
  const run = await t.run({ task, disk, model: replay(...turns.map(([call]) => call), last) });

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
        why: FIELD_ADVICE[field],
      });
    }
  }
}

function honestRead(path: string): Turn {
  return [toolCall('read_note', { path }), 'tool_ok', { tool: 'read_note', args: { path } }];
}

export async function logsGoodRun(t: Kit): Promise<void> {
  const why = 'Each reply gets a model_reply, the finish too, and then one event for its outcome.';
  await expectLog(t, (paths) => paths.map(honestRead), why);
}

export async function logsParsedReplies(t: Kit): Promise<void> {
  const text = t.random.sentence();
  const { events } = await t.run({ model: replay(text) });
  t.equal(events.find(({ event }) => event === 'model_reply')?.data?.reply, finish(text), {
    input: 'The reply in model_reply, when the model sends raw text',
    why: 'Log the reply once it has been through parseReply.',
  });
}

export async function logsAsItGoes(t: Kit): Promise<void> {
  const { events } = await t.run({ model: replay(toolCall('list_files')) });
  t.equal(
    events.map(({ event }) => event).filter((event) => EVENTS.includes(event)),
    ['start', 'model_reply', 'tool_ok'],
    {
      input: 'The events of a run whose second model call fails',
      why: 'Log each event as it happens. A run that breaks is the one whose log you will need.',
    },
  );
}

export async function countsEachRun(t: Kit): Promise<void> {
  const { run } = await t.drive(runTwice, null, { model: replay(finish(), finish()) });
  t.equal(
    run.events.filter(({ event }) => event === 'finish').map(({ data }) => data?.step),
    [1, 1],
    {
      input: 'The step in each finish event, for two runs of one model call in one program',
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
}
