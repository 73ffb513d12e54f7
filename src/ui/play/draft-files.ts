/** How a draft lies in saved work, and how its versions are compared. */
import type { Files } from '../../core/files.ts';
import { setupFor, type Agent } from '../../scenario/agent.ts';
import { DEFAULT_AGENT } from '../../scenario/scenario.ts';
import { readDraft } from './half-made.ts';

export const SCENARIO = 'scenario.json';
/** JSON that was typed but does not parse yet. It is kept beside the last scenario that did. */
export const UNFINISHED = 'unfinished.json';

const labelled = (label: string, files: Files = {}): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${label}, ${name}`, text]));

/** A saved scenario is one long line. A diff needs its code as files, and the rest spread out. */
export function comparableTexts(files: Files, agent: Agent): Files {
  const { [SCENARIO]: text = '', [UNFINISHED]: unfinished = '' } = files;
  try {
    const draft = readDraft(text);
    const { steps = [], modelAnswer } = draft;
    const { code, ...rest } = setupFor(agent, { agent: DEFAULT_AGENT }, draft);
    const ofSteps = steps.map(({ code, modelAnswer, ...fields }, index) =>
      labelled(`Step ${index + 1}`, {
        scenario: JSON.stringify(fields, null, 2),
        ...code,
        ...labelled('model answer', modelAnswer),
      }),
    );
    return Object.assign(
      { Scenario: JSON.stringify(rest, null, 2), ...code, 'Unfinished JSON': unfinished },
      labelled('Model answer', modelAnswer),
      ...ofSteps,
    ) as Files;
  } catch {
    return { Scenario: text, 'Unfinished JSON': unfinished };
  }
}
