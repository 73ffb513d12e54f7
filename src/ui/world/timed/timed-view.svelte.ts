import type { Agent } from '../../../scenario/agent.ts';
import type { Run } from '../../../scenario/transcript.ts';
import { leakingTurns } from '../leaking-turns.ts';
import type { Scene } from '../scene.ts';
import { storyOf, type Story } from '../story.ts';
import type { Turn } from '../turns.ts';
import { markInWords, MARKS } from './marks.ts';
import type { CallRow, Row, StepRow } from './row.ts';
import { rowsOf } from './rows.ts';
import { failureOf, isCutOff } from './words.ts';

/** The pane's view of any run, which goes by steps. */
interface StepView {
  run: Run | null;
  turns: Turn[];
  leaked: string[];
  at: number;
  /** The person chose that step. Otherwise the run opened on it. */
  isChosen: boolean;
  moveTo(step: number): void;
}

/** What the world pane shows of a timed run, whose steps can have several rows each. */
export class TimedView {
  readonly #view: () => StepView;
  readonly #agent: () => Agent;

  constructor(view: StepView, agent: () => Agent) {
    [this.#view, this.#agent] = [() => view, agent];
  }

  readonly rows = $derived.by((): Row[] => {
    const { run, turns } = this.#view();
    return run ? rowsOf(run.transcript, turns, this.#agent()) : [];
  });

  readonly #leaking = $derived.by(() => {
    const { run, leaked } = this.#view();
    const turns = this.rows.flatMap((row) => ('turn' in row ? row.turn : []));
    return leakingTurns(run!, turns, leaked);
  });

  #picked = $state.raw<Row>();

  /** The row that the person chose or, once the step has moved on, the one of that step that says most. */
  readonly row = $derived.by((): Row | undefined => {
    const { at, isChosen } = this.#view();
    const ofStep = this.rows.filter(({ step }) => step === at);
    const isHarm = (row: Row): boolean =>
      'turn' in row
        ? row.turn.escapes.length > 0 || this.#leaking.has(row.turn)
        : row.kind === 'restart' && row.hasEscaped;
    return (
      ofStep.find((row) => row === this.#picked) ??
      ofStep.find(isHarm) ??
      ofStep.find(({ kind }) => !isChosen && (kind === 'stop' || kind === 'kill')) ??
      ofStep.find(({ kind }) => kind === 'step')
    );
  });

  select = (row: Row): void => {
    this.#picked = row;
    this.#view().moveTo(row.step);
  };

  storyOf(row: StepRow | CallRow): Story {
    const story = storyOf(row.turn, this.#agent(), this.#leaking.has(row.turn));
    const { call } = row.turn;
    if (row.kind === 'call' || !call) return story;
    const [text, subject] = failureOf(row) ?? [
      row.isSummary ? 'summary' : story.model!.text,
      story.subject,
    ];
    return {
      ...story,
      subject,
      model: { text, tone: isCutOff(call) ? 'warn' : story.model!.tone },
    };
  }

  /** Between two steps, nothing goes round the loop. */
  readonly scene = $derived.by((): Scene => {
    const [row, { run }] = [this.row!, this.#view()];
    if ('turn' in row) return { ...this.#sceneOf(row), ends: row === this.rows.at(-1) };
    const { tone } = MARKS[row.kind];
    const text = markInWords(row, run!.transcript).title;
    return { back: { text, tone: tone === 'accent' ? undefined : tone }, unsent: true };
  });

  #sceneOf(row: StepRow | CallRow): Scene {
    const story = this.storyOf(row);
    if (row.kind === 'call' || row.calls.length === 0) return story;
    const stories = row.calls.map((each) => this.storyOf(each));
    const counting = (
      part: 'gate' | 'tool' | 'disk' | 'back',
      word: string,
    ): Scene[typeof part] => {
      const beats = stories.flatMap((each) => each[part] ?? []);
      const tone = (['bad', 'warn'] as const).find((worst) =>
        beats.some((beat) => beat.tone === worst),
      );
      return beats.length > 0 ? { text: `${beats.length} ${word}`, tone } : undefined;
    };
    const unsent = stories.every((each) => each.unsent);
    return {
      model: story.model,
      gate: counting('gate', 'decided'),
      tool: counting('tool', 'ran'),
      disk: counting('disk', 'touched it'),
      back: counting('back', unsent ? 'not sent' : 'answered'),
      unsent,
    };
  }
}
