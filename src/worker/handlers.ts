import { runChecks } from '../checks/run-checks.ts';
import { withGate } from '../checks/sandbox-gate.ts';
import { loadAgent } from '../course/agents.ts';
import { loadStepChecks } from '../course/step-checks.ts';
import type { ModelAnswer } from '../models/model.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { run, type RunOptions } from '../scenario/run.ts';
import type { PageReply, JobName, Jobs, PageRequest } from './jobs.ts';

export interface JobContext {
  sandbox: Sandbox;
  ask(request: PageRequest): Promise<PageReply>;
  /** Gives a way to see the job so far, which is sent to the page now and then. */
  watch(partial: () => unknown): void;
  atCase(index: number): void;
}

type Handlers = {
  [Name in Exclude<JobName, 'openStep'>]: (
    input: Jobs[Name]['input'],
    context: JobContext,
  ) => Promise<Jobs[Name]['result']>;
};

/** Fetches all that a step's Check will need, and gives its demo. */
export async function openStep({
  course,
  step,
}: Jobs['openStep']['input']): Promise<Jobs['openStep']['result']> {
  const [{ demo }] = await Promise.all([loadStepChecks(course, step), loadAgent(course)]);
  return demo ?? {};
}

export const handlers: Handlers = {
  async run({ setup, asks, countTokens }, { sandbox, ask, watch }) {
    const options: RunOptions = { countTokens, onStart: watch };
    if (asks.includes('model'))
      options.model = ({ delta }) => ask({ kind: 'model', delta }) as Promise<ModelAnswer>;
    if (asks.includes('confirm'))
      options.confirm = (question) => ask({ kind: 'confirm', question }) as Promise<boolean>;
    if (asks.includes('message'))
      options.nextUserMessage = () => ask({ kind: 'message' }) as Promise<string | null>;
    return run(sandbox, await loadAgent(setup.agent), setup, options);
  },

  async checkStep({ course, step, files, seed }, { sandbox }) {
    const [agent, { checks }] = await Promise.all([
      loadAgent(course),
      loadStepChecks(course, step),
    ]);
    return runChecks(sandbox, agent, checks, files, seed);
  },

  async checkScenario({ setup, seed }, { sandbox }) {
    const judgesGate = !setup.expect && Object.hasOwn(setup.code, 'gate.ts');
    const checks = judgesGate
      ? (await import('../checks/own-gate.ts')).ownGateChecks(setup)
      : (await import('../checks/exercise.ts')).exerciseChecks(setup);
    return runChecks(sandbox, await loadAgent(setup.agent), checks, setup.code, seed);
  },

  async gauntlet({ files, seed, stuck }, { sandbox, watch, atCase }) {
    const { runGauntlet } = await import('../gauntlet/gauntlet.ts');
    return withGate(sandbox, files, (gate) =>
      runGauntlet(gate, seed, {
        stuck,
        onCase: stuck && atCase,
        onProgress: (report) => watch(() => report),
      }),
    );
  },
};
