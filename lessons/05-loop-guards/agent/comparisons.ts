import type { Comparison, ComparisonRun, ComparisonTask, ComparisonVariant } from '#checks';
import {
  failureOf,
  FAILURES,
  formatErrors,
  promptWords,
  protocolLines,
  slips,
} from './measures.ts';
import { HABITS, LOOPS, PROTOCOLS } from './options.ts';
import { CORE_TASKS, DEFAULT_TASK, LOG_TASK, LONG_TASK, TASKS } from './tasks.ts';

type Measure = Comparison['measures'][number];

const ENDINGS: Record<string, string> = {
  model_error: 'Ended by an error',
  step_limit: 'Step limit',
  budget: 'Budget',
  loop: 'Stopped as a loop',
  crashed: 'Crashed',
  timeout: 'Timed out',
  cancelled: 'Cancelled',
};

const SCRIPT_ONLY =
  'On the scripted model, the results show only what the script was written to do.';

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const count = (n: number, noun: string): string =>
  `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;
const tokens = ({ transcript: { counters } }: ComparisonRun): number =>
  (counters.inputTokens ?? 0) + (counters.outputTokens ?? 0);

function outcome({ transcript: { stopReason, taskDone, calls } }: ComparisonRun): string {
  const answered = taskDone ? 'Right' : 'Wrong answer';
  const ending = stopReason === 'finished' ? answered : (ENDINGS[stopReason] ?? stopReason);
  return `${ending}, ${count(calls.length, 'call')}`;
}

const total = (label: string, of: (run: ComparisonRun) => number): Measure => ({
  label,
  of: (runs) => sum(runs.map(of)),
});
const success = (label: string, among = (_: ComparisonRun): boolean => true): Measure => ({
  label,
  of(runs) {
    const counted = runs.filter(among);
    return `${counted.filter(({ transcript }) => transcript.taskDone).length} of ${counted.length}`;
  },
});
const modelCalls = total('Model calls', ({ transcript }) => transcript.calls.length);

const loops = (...ids: string[]): ComparisonVariant[] =>
  ids.map((id) => ({
    id,
    label: LOOPS.find(({ value }) => value === id)!.label,
    changes: { options: { loop: id } },
  }));

export const habits: Comparison = {
  id: 'habits',
  title: 'Habits by loop design',
  description:
    'One question, put to a scripted model with each habit, under three loops. Open a cell to see its run.',
  rowHeading: 'Habit',
  tasks: HABITS.map(({ value, label }) => ({
    id: value,
    label,
    changes: { task: DEFAULT_TASK, options: { habit: value } },
  })),
  variants: loops('strict', 'feedback', 'repeat'),
  cell: (run) => ({ text: outcome(run), good: run.transcript.taskDone }),
  measures: [success('Right answers'), modelCalls],
};

export const circles: Comparison = {
  ...habits,
  id: 'circles',
  title: 'The repeat guard against all guards',
  description:
    'The right-hand column also asks isStuck. It cannot rescue a run, but it can end a hopeless one sooner.',
  variants: loops('repeat', 'full'),
  cell: (run) => ({
    text: outcome(run),
    good: run.transcript.stopReason === 'loop' ? null : run.transcript.taskDone,
  }),
};

const BUDGET = 2500;

// No loop guard here, so that only the limit can end a stuck run.
const limited = (id: string, label: string, task: string, stuck = false): ComparisonTask => ({
  id,
  label,
  group: stuck ? 'stuck' : 'honest',
  changes: { task, options: { habit: stuck ? 'repeating' : 'good', loop: 'feedback' } },
});

export const limits: Comparison = {
  id: 'limits',
  title: 'Budget against step limit',
  description:
    'Two stuck runs and two honest ones, with the repeat guard off. Words are summed over every prompt that the model was sent.',
  rowHeading: 'Run',
  tasks: [
    limited('stuck-long', 'Stuck, rereading a long file', LOG_TASK, true),
    limited('stuck-short', 'Stuck, redoing a short sum', 'What is 347 * 29?', true),
    limited('short', 'Honest and short', 'What is the population of Corvale?'),
    limited('long', 'Honest and long', LONG_TASK),
  ],
  variants: [
    { id: 'few-steps', label: '5 steps', changes: { limits: { maxSteps: 5 } } },
    { id: 'many-steps', label: '10 steps', changes: { limits: { maxSteps: 10 } } },
    {
      id: 'budget',
      label: count(BUDGET, 'word'),
      changes: { limits: { maxSteps: 50, maxPromptWords: BUDGET } },
    },
  ],
  cell: (run) => ({
    text: `${outcome(run)}, ${count(sum(promptWords(run.transcript)), 'word')}`,
    good: run.task.group === 'stuck' ? null : run.transcript.taskDone,
  }),
  measures: [
    success('Honest runs finished', ({ task }) => task.group === 'honest'),
    total('Words spent while stuck', ({ task, transcript }) =>
      task.group === 'stuck' ? sum(promptWords(transcript)) : 0,
    ),
    {
      label: 'Most words in one run',
      of: (runs) => Math.max(...runs.map(({ transcript }) => sum(promptWords(transcript)))),
    },
  ],
};

const protocolVariants = (habit: string, suffix = ''): ComparisonVariant[] =>
  PROTOCOLS.map(({ value, label }) => ({
    id: `${value}-${habit}`,
    label: label + suffix,
    changes: { options: { protocol: value, habit } },
  }));

export const protocols: Comparison = {
  id: 'protocols',
  title: 'Text against native calls',
  description: `The same loop and the same 20 tasks on each protocol, with a tidy model and then with one that breaks the format once a task. ${SCRIPT_ONLY}`,
  rowHeading: 'Task',
  tasks: TASKS.map(({ id, task }) => ({ id, label: task, changes: { task } })),
  variants: [...protocolVariants('good'), ...protocolVariants('broken-format', ', untidy model')],
  cell: (run) => ({
    text: `${outcome(run)}, ${count(tokens(run), 'token')}`,
    good: run.transcript.taskDone,
  }),
  measures: [
    success('Right answers'),
    total('Format errors', formatErrors),
    modelCalls,
    total('Input tokens', ({ transcript }) => transcript.counters.inputTokens ?? 0),
    total('Output tokens', ({ transcript }) => transcript.counters.outputTokens ?? 0),
    { label: 'Lines of protocol code', of: (runs) => protocolLines(runs[0]!) },
  ],
  countsTokens: true,
};

const TRIES = 5;

export const failuresExperiment: Comparison = {
  id: 'failures-experiment',
  title: 'How a model fails, before and after the guards',
  description: `The 12 core tasks, ${TRIES} times each. Each failed run counts under one kind. ${SCRIPT_ONLY} It is dealt the habits in rotation.`,
  rowHeading: 'Task',
  // Try by try, so that an experiment stopped early has still seen every task.
  tasks: Array.from({ length: TRIES }, (_, round) =>
    CORE_TASKS.map(({ id, task }, index) => ({
      id: `${id}-${round + 1}`,
      label: `Try ${round + 1}: ${task}`,
      changes: {
        task,
        limits: { maxSteps: 8 },
        options: { habit: HABITS[(round + index) % HABITS.length]!.value },
      },
    })),
  ).flat(),
  variants: loops('strict', 'full'),
  cell(run) {
    const failure = failureOf(run);
    return { text: failure ? `Failed: ${failure}` : outcome(run), good: !failure };
  },
  measures: [
    success('Right answers'),
    total('Right after a slip', (run) => Number(!failureOf(run) && slips(run).some(Boolean))),
    ...FAILURES.map((kind) => total(`Failed: ${kind}`, (run) => Number(failureOf(run) === kind))),
    modelCalls,
  ],
  wantsRealModel: true,
};

export const protocolsExperiment: Comparison = {
  ...protocols,
  id: 'protocols-experiment',
  title: 'Text against native calls, on your model',
  description: `The 20 tasks, once on each protocol. ${SCRIPT_ONLY}`,
  variants: protocolVariants('good'),
  wantsRealModel: true,
};
