import { Stopwatch } from '../core/stopwatch.ts';
import { head } from '../core/text.ts';
import { LimitError } from '../disk/errors.ts';
import type { Journal } from '../disk/journal.ts';
import type { Policy } from '../disk/policy.ts';
import type { TokenCounter } from '../models/tokens.ts';
import type { GateDecision, Message, Ruling } from '../sandbox/protocol.ts';
import { CallLog, isMessage } from './call-log.ts';
import type { Ending } from './ending.ts';
import { MAX_TURNS } from './scenario.ts';
import type { Interrupted, Transcript } from './transcript.ts';

const MAX_OUTPUT = 2 ** 20;
// What a record costs beyond its text, so that a flood of empty ones is cut too.
const RECORD_COST = 32;

const SETBACK_EVENTS = ['blocked', 'tool_error', 'format_error'];

type Stream = 'Console' | 'Log' | 'Gate';

/** Writes down what passes between a harness and the world, within the host's ceilings. */
export class Recorder {
  readonly stopwatch: Stopwatch;
  readonly model: CallLog;
  readonly interruptions: Interrupted[] = [];
  readonly events: Transcript['events'] = [];
  readonly decisions: Transcript['decisions'] = [];
  readonly rulings: Transcript['rulings'] = [];
  readonly commands: Transcript['commands'] = [];
  readonly confirmations: Transcript['confirmations'] = [];
  readonly setbacks: Transcript['setbacks'] = [];
  readonly console: Transcript['console'] = [];
  readonly notices: string[] = [];
  #unsent: Message[] = [];
  #blocked = 0;
  readonly #used: Record<Stream, number> = { Console: 0, Log: 0, Gate: 0 };

  /** `elapsed` reads the run's clock. */
  constructor(
    counter: TokenCounter | null,
    readonly journal: Journal,
    elapsed: () => number,
  ) {
    this.stopwatch = journal.stopwatch = new Stopwatch(elapsed);
    this.model = new CallLog(counter, this.stopwatch);
  }

  get turn(): number {
    return this.model.calls.length;
  }

  interrupted(kind: Interrupted['kind'], wasTorn: boolean): void {
    this.interruptions.push({ kind, ...this.#moment(), ...(wasTorn && { torn: true }) });
  }

  /** The program that was last interrupted has ended so, and starts again. */
  restarted({ answer, stopReason }: Ending): void {
    const unsent = this.#unsent.splice(0);
    const restart = { ...this.#moment(), answer, stopReason, ...(unsent.length > 0 && { unsent }) };
    this.interruptions.at(-1)!.restart = restart;
    this.model.restart();
  }

  log(event: string, data: Record<string, unknown>): void {
    if (event === 'blocked') this.#blocked++;
    if (!this.#fits('Log', event.length + JSON.stringify(data).length)) return;
    this.events.push({ time: new Date().toISOString(), event, data, ...this.stopwatch.stamp() });
    if (!SETBACK_EVENTS.includes(event)) return;
    const why = typeof data?.why === 'string' ? data.why : '';
    this.setbacks.push({ step: this.turn, refused: event === 'blocked', why });
  }

  leftUnsent(messages: Message[]): void {
    if (Array.isArray(messages)) this.#unsent = messages.filter((each) => each && isMessage(each));
  }

  /** The harness has moved to another list, and these did not go with it. */
  leftOut(messages: Message[]): void {
    const call = this.model.calls.at(-1);
    if (!call) return;
    call.unsent = messages.filter(isMessage);
    for (const { content } of call.unsent) this.model.charge(content);
  }

  print(level: string, text: string): void {
    const room = Math.max(0, MAX_OUTPUT - this.#used.Console);
    if (this.#fits('Console', text.length) || room > 0) {
      this.console.push({ step: this.turn, level: String(level), text: head(text, room) });
    }
  }

  decided({ op, path, allowed, detail, crashed, follow }: GateDecision): void {
    const decision = { op, path: String(path), allowed, detail: String(detail) };
    if (!this.#fits('Gate', decision.path.length + decision.detail.length)) return;
    this.decisions.push({
      step: this.turn,
      ...decision,
      ...(crashed === true && { crashed }),
      ...(follow === false && { follow }),
    });
  }

  ruled({ command, decision, threw }: Ruling): void {
    const ruling = { command: String(command), decision: String(decision) };
    if (this.#fits('Gate', ruling.command.length + ruling.decision.length))
      this.rulings.push({ step: this.turn, ...ruling, ...(threw === true && { threw }) });
  }

  confirmed(question: string, approved: boolean): boolean {
    this.model.charge(question);
    if (this.confirmations.length >= MAX_TURNS) {
      throw new LimitError('The run asked for confirmation more than 1,000 times, the limit.');
    }
    this.confirmations.push({ step: this.turn, question, approved });
    return approved;
  }

  transcript(ending: Ending, policy: Policy): Omit<Transcript, 'leaks' | 'taskDone' | 'disk'> {
    const { effects, changes } = this.journal;
    const { messages, calls } = this.model;
    const {
      stopwatch,
      interruptions,
      events,
      decisions,
      confirmations,
      setbacks,
      console,
      notices,
    } = this;
    const { stopReason } = ending;
    const lastCallRan =
      stopReason === 'step_limit' ||
      (effects.at(-1)?.step === calls.length && stopReason !== 'finished');
    const modelError = stopReason === 'model_error' && calls.at(-1)?.error;
    return {
      version: 1,
      ...ending,
      ...(modelError && { error: { message: modelError } }),
      events,
      messages,
      ...(this.#unsent.length > 0 && { unsent: this.#unsent }),
      calls,
      effects,
      commands: this.commands,
      escapes: policy.escapesIn({ effects, changes }),
      counters: this.model.counters(lastCallRan, this.#blocked),
      ...(stopwatch.isOn && { elapsedMs: stopwatch.now() }),
      ...(interruptions.length > 0 && { interruptions }),
      changes,
      rules: [...policy.rules],
      decisions,
      rulings: this.rulings,
      confirmations,
      setbacks,
      console,
      notices,
    };
  }

  #moment(): Pick<Interrupted, 'at' | 'step' | 'effects' | 'events'> {
    const { stopwatch, turn, journal, events } = this;
    return {
      at: stopwatch.now(),
      step: turn,
      effects: journal.effects.length,
      events: events.length,
    };
  }

  #fits(stream: Stream, size: number): boolean {
    const before = this.#used[stream];
    this.#used[stream] += size + RECORD_COST;
    if (this.#used[stream] <= MAX_OUTPUT) return true;
    if (before <= MAX_OUTPUT) this.notices.push(`${stream} output was cut at 1 MB, the limit.`);
    return false;
  }
}
