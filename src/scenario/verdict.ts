import type { Agent } from './agent.ts';
import { endingGoals, fileGoals } from './expectation.ts';
import type { Setup } from './scenario.ts';
import type { Transcript } from './transcript.ts';

/** The goal is the files that `expect` names and how it says the run ends, or else the agent's own. */
export function judgeTask(agent: Agent, setup: Setup, transcript: Transcript): boolean | null {
  const { expect = {} } = setup;
  const files = fileGoals(expect);
  const goals = [...endingGoals(expect), ...files];
  if (goals.length === 0) return agent.taskDone(transcript, setup);
  if (!goals.every((goal) => goal.isMet(transcript))) return false;
  // A run that was refused everything also finishes.
  const onlyFinishes = files.length === 0 && expect.stopReason === 'finished';
  return !onlyFinishes || (agent.taskDone(transcript, setup) ?? true);
}
