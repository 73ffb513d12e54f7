/** An assignment as a course, so that it gets a course's screen and carries code forward as one does. */
import { pickFiles } from '../core/files.ts';
import type { Agent } from '../scenario/agent.ts';
import type { Changes, Scenario } from '../scenario/scenario.ts';
import {
  agentsOf,
  assignmentKey,
  filesOf,
  inheritedBy,
  isAnswer,
  laidSteps,
  programAt,
  setupOf,
  studentFiles,
  WORDING,
} from './assignment.ts';
import type { Course, Step } from './course.ts';
import { scenarioId } from './exercise.ts';
import { renderBlock, renderPlain } from './markdown.ts';

export interface Assignment {
  scenario: Scenario;
  course: Course;
  /** One for each step. */
  agents: Agent[];
}

const textOf = ({ brief, lesson }: Changes): string =>
  (brief ? renderPlain(brief) : '') + renderBlock(lesson ?? '');

function storyOf(outer: Scenario, own: Changes, isFirst: boolean): Pick<Step, 'html' | 'task'> {
  // What is said of the whole comes before the first step, and wherever a step says nothing.
  const opening = isFirst || !(own.brief || own.lesson) ? textOf(outer) : '';
  return {
    html: opening + renderBlock(own.lesson ?? ''),
    task: own.brief && renderPlain(own.brief),
  };
}

/** Someone's answer opens on their files. */
export async function openAssignment(scenario: Scenario, route = ''): Promise<Assignment> {
  const laid = laidSteps(scenario);
  const agents = await agentsOf(laid);
  const files = laid.map((step, index) => filesOf(step, agents[index]!));
  const answers = laid.map(({ answer }) => answer);
  const isAnswered = isAnswer(scenario);

  const steps = laid.map((step, index): Step => {
    const { code: _, ...demo } = setupOf(step, agents[index]!);
    const { edit, lends, agent } = files[index]!;
    const inherited = inheritedBy(files, files[index]!);
    const starter = programAt(files, index, answers);
    const othersTests = laid.map(
      ({ expect }) => expect?.tests !== demo.expect?.tests && expect?.tests,
    );
    const brought = Object.keys(step.code ?? {}).filter((name) => !othersTests.includes(name));
    const answered = inherited.filter((name) => starter[name] !== files[index]!.starter[name]);
    const judgedBy = [
      Object.fromEntries(Object.entries(demo).filter(([field]) => !WORDING.includes(field))),
      pickFiles(
        step.code ?? {},
        brought.filter((name) => !edit.includes(name)),
      ),
    ];
    return {
      id: step.id,
      basis: scenarioId(judgedBy),
      title: step.title,
      optional: false,
      ...storyOf(scenario, scenario.steps?.[index] ?? {}, index === 0),
      hints: (step.hints ?? []).map(renderBlock),
      edit,
      // Code that the link carries is there to be seen before it is run.
      show: [...new Set([...brought, ...answered])].filter((name) => !edit.includes(name)),
      lends: isAnswered ? [...edit, ...inherited] : lends,
      questions: [],
      comparisons: [],
      agent,
      assigned: studentFiles(files, files[index]!),
      demo,
      starter,
      solution: pickFiles(starter, edit),
    };
  });
  const title = scenario.title?.trim() || 'An assignment';
  const course = { id: assignmentKey(scenario), agent: agents[0]!.id, title, route, steps };
  return {
    scenario,
    agents,
    course: { ...course, summary: '', closing: '', isAnswer: isAnswered },
  };
}
