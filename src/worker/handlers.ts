import { runChecks } from '../checks/run-checks.ts';
import { withGate } from '../checks/sandbox-gate.ts';
import type { StepChecks } from '../checks/step.ts';
import { loadAgent } from '../course/agents.ts';
import { loadStepChecks } from '../course/step-checks.ts';
import type { ModelAnswer } from '../models/model.ts';
import { Program } from '../sandbox/program.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Agent } from '../scenario/agent.ts';
import { run, type RunOptions } from '../scenario/run.ts';
import type { PageReply, JobName, Jobs, PageRequest, StepId } from './jobs.ts';

export interface JobContext {
  sandbox: Sandbox;
  ask(request: PageRequest): Promise<PageReply>;
  /** Gives a way to see the job so far, which is sent to the page now and then. */
  watch(partial: () => unknown): void;
  atCase(index: number): void;
}

type Handlers = {
  [Name in Exclude<JobName, 'fetchStep'>]: (
    input: Jobs[Name]['input'],
    context: JobContext,
  ) => Promise<Jobs[Name]['result']>;
};

export function fetchStep({ course, step, agent }: StepId): Promise<[Agent, StepChecks]> {
  return Promise.all([loadAgent(agent), loadStepChecks(course, step)]);
}

export const handlers: Handlers = {
  async run({ setup, own, asks, countTokens }, { sandbox, ask, watch }) {
    const options: RunOptions = { own, countTokens, onStart: watch };
    if (asks.includes('model'))
      options.model = ({ delta }) => ask({ kind: 'model', delta }) as Promise<ModelAnswer>;
    if (asks.includes('confirm'))
      options.confirm = (question) => ask({ kind: 'confirm', question }) as Promise<boolean>;
    if (asks.includes('message'))
      options.nextUserMessage = () => ask({ kind: 'message' }) as Promise<string | null>;
    return run(sandbox, await loadAgent(setup.agent), setup, options);
  },

  async checkStep({ files, own, seed, only, ...id }, { sandbox }) {
    const [agent, { checks }] = await fetchStep(id);
    return sandbox.fetchingLibraryOnUse(() =>
      runChecks(sandbox, agent, checks, files, seed, own, only),
    );
  },

  async checkScenario({ setup, own, seed }, { sandbox }) {
    const judgesGate = !setup.expect && Object.hasOwn(setup.code, 'gate.ts');
    const checks = judgesGate
      ? (await import('../checks/own-gate.ts')).ownGateChecks(setup)
      : (await import('../checks/exercise.ts')).exerciseChecks(setup);
    return runChecks(sandbox, await loadAgent(setup.agent), checks, setup.code, seed, own);
  },

  async tryProject({ setup, seed }, { sandbox }) {
    const { tryProject } = await import('../checks/try-project.ts');
    return tryProject(sandbox, await loadAgent(setup.agent), setup, seed);
  },

  async runTests({ setup, file }, { sandbox }) {
    const { runOwnTests } = await import('../checks/own-tests.ts');
    return runOwnTests(sandbox, await loadAgent(setup.agent), setup, file);
  },

  async gauntlet({ files, seed, platform, stuck }, { sandbox, watch, atCase }) {
    const { runGauntlet } = await import('../gauntlet/gauntlet.ts');
    return withGate(sandbox, new Program(files), (gate) =>
      runGauntlet(gate, seed, {
        platform,
        stuck,
        onCase: stuck && atCase,
        onProgress: (report) => watch(() => report),
      }),
    );
  },
};
