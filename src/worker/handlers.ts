import { runChecks } from '../checks/run-checks.ts';
import type { StepChecks } from '../checks/step.ts';
import { loadAgent } from '../course/agents.ts';
import { loadStepChecks } from '../course/step-checks.ts';
import { changesSinceLast } from '../models/changes-since.ts';
import type { ModelAnswer } from '../models/model.ts';
import type { Agent } from '../scenario/agent.ts';
import { run, type RunOptions } from '../scenario/run.ts';
import type { JobContext, JobName, Jobs, StepId } from './jobs.ts';

type Handlers = {
  [Name in Exclude<JobName, 'fetchStep'>]: (
    input: Jobs[Name]['input'],
    context: JobContext,
  ) => Promise<Jobs[Name]['result']>;
};

export function fetchStep({ course, step, agent }: StepId): Promise<[Agent, StepChecks]> {
  return Promise.all([loadAgent(agent), loadStepChecks(course, step)]);
}

const gauntletJobs = (): Promise<typeof import('./gauntlet-jobs.ts')> =>
  import('./gauntlet-jobs.ts');

export const handlers: Handlers = {
  async run({ setup, own, asks, realTime, countTokens }, { sandbox, ask, watch }) {
    const options: RunOptions = { own, realTime, countTokens, onStart: watch };
    const changesIn = changesSinceLast();
    if (asks.includes('model'))
      options.model = (request) =>
        ask(
          { kind: 'model', delta: changesIn(request), raw: request.raw },
          request.signal,
        ) as Promise<ModelAnswer>;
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
    const agent = await loadAgent(setup.agent);
    const checks = setup.expect
      ? []
      : (await import('../checks/own-checks.ts')).ownChecks(agent, setup);
    if (checks.length > 0) return runChecks(sandbox, agent, checks, setup.code, seed, own);
    return (await import('../course/check-exercise.ts')).checkExercise(sandbox, setup, seed, own);
  },

  async tryProject({ setup, seed }, { sandbox }) {
    const { tryProject } = await import('../checks/try-project.ts');
    return tryProject(sandbox, await loadAgent(setup.agent), setup, seed);
  },

  async runTests({ setup, file }, { sandbox }) {
    const { runTestFile } = await import('../checks/test-file.ts');
    return runTestFile(sandbox, await loadAgent(setup.agent), setup, file);
  },

  planGauntlet: async (input, context) => (await gauntletJobs()).plan(input, context),
  askGateOnce: async (input, context) => (await gauntletJobs()).askOnce(input, context),
  tryKind: async (input, context) => (await gauntletJobs()).tryOneKind(input, context),
  shrinkFinding: async (input, context) => (await gauntletJobs()).shrink(input, context),
  tryCommands: async (input, context) =>
    (await import('./command-job.ts')).tryCommands(input, context),
};
