import { InputError } from '../../core/errors.ts';
import { loadAgent } from '../../course/agents.ts';
import type { Assignment } from '../../course/assignment-course.ts';
import { scenarioId } from '../../course/exercise.ts';
import { workKey } from '../../course/work.ts';
import type { Agent } from '../../scenario/agent.ts';
import { decodeLink } from '../../scenario/link.ts';
import { DEFAULT_AGENT } from '../../scenario/scenario.ts';
import { readScenarioText, type OpenedScenario } from '../../scenario/validate.ts';
import type { Route } from '../shell/route.ts';
import { saved } from '../shell/saved.svelte.ts';
import { takeCarried } from './carried-work.ts';
import { Draft, openPlaygroundDraft } from './draft.svelte.ts';
import { ExerciseWork } from './exercise-work.svelte.ts';

type Opened =
  | { draft: Draft }
  | { work: ExerciseWork; agent: Agent; warnings: string[] }
  | { assignment: Assignment; warnings: string[] };

/** The address that is open, less the step that it names. */
const routeHere = (): string =>
  location.hash.replace(/[?&]step=\w*/, '').replace(/^([^?]*)&/, '$1?');

async function openShared({ scenario, warnings }: OpenedScenario): Promise<Opened> {
  if (scenario.steps) {
    const route = routeHere();
    const { openAssignment } = await import('../../course/assignment-course.ts');
    return { assignment: await openAssignment(scenario, route), warnings };
  }
  const agent = await loadAgent(scenario.agent ?? DEFAULT_AGENT);
  if (scenario.expect) {
    const carried = takeCarried();
    const work = new ExerciseWork(scenario, agent, carried.files);
    return { work, agent, warnings: [...warnings, ...carried.warnings] };
  }
  // Edits to a link are saved under its own name, so the playground's draft is left alone.
  return { draft: await Draft.open(workKey.link(scenarioId(scenario)), { scenario, warnings }) };
}

/** Reads what a route names. Nothing is run. What cannot be opened leaves the playground, and the reason. */
export async function openRoute(route: Route): Promise<Opened> {
  let refusal: string | null = null;
  try {
    if (route.screen === 'link') return await openShared(decodeLink(route.payload));
    if (route.screen === 'saved') {
      const source = saved.get(route.key)?.source;
      if (!source)
        throw new InputError(
          'This address names work that is not saved in this browser. Ask for its link or its file.',
        );
      return await openShared(readScenarioText(source));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal = error.message;
  }
  const draft = await openPlaygroundDraft();
  draft.refusal ??= refusal;
  return { draft };
}
