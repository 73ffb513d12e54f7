/** Puts questions to the user's command, and starts it again when one of them ends or hangs it. */
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/text.ts';
import type { Description, GateAnswer } from '../../gauntlet/gate.ts';
import { Adapter, type Silence } from './adapter.ts';
import { bareLayout } from './mirror.ts';
import { readAnswer, readDescription, type Question } from './protocol.ts';
import type { Yard } from './yard.ts';

/** A start may take this many times as long as an answer. */
const START_FACTOR = 4;
/** Once it is known to hang, it gets this many times its slowest answer, so that the run still ends soon. */
const HANG_FACTOR = 10;
const LEAST_WAIT_MS = 500;

const IF_SILENT =
  'Does it flush its standard output after each line? If it is only slow, raise --timeout.';

export class Conversation {
  /** How often it has ended or hung. */
  silences = 0;
  #adapter?: Adapter;
  #tools = false;
  #answers = 0;
  #slowestMs = 0;
  readonly #confirmed = new Set<Silence['kind']>();

  constructor(
    private readonly command: string[],
    private readonly yard: Yard,
    private readonly limitMs: number,
  ) {}

  get isRunning(): boolean {
    return this.#adapter !== undefined;
  }

  /** It starts on an empty disk. What it puts there meanwhile is its own, and stays. */
  async start(): Promise<Description> {
    const { disk, places, env } = this.yard;
    disk.lay(bareLayout(places));
    this.#adapter = new Adapter(this.command, env);
    const line = await this.#adapter.nextLine(START_FACTOR * this.limitMs);
    if (typeof line !== 'string')
      throw new InputError(
        `The command ${line.what}, and never said {"supports": {}}, which must be its first line. ${line.kind === 'hang' ? IF_SILENT : 'Does it run by itself, with HOME set to an empty folder?'}`,
      );
    disk.keepWhatIsThere();
    disk.takeBack();
    const description = readDescription(line);
    this.#tools = description.tools;
    return description;
  }

  /** `again` must start the command and lay out the case afresh. */
  async ask(question: Question, again: () => Promise<void>): Promise<GateAnswer> {
    const heard = await this.#askOnce(question);
    if (!('what' in heard)) return heard;
    const { kind, what } = heard;
    const asked = `${question.op} ${JSON.stringify(this.yard.places.message(question.path))}`;
    if (this.#answers === 0)
      throw new InputError(
        `The command ${what} when it was sent its first request, to ${asked}. ${kind === 'hang' ? IF_SILENT : 'It must answer each line of its standard input, until that ends.'}`,
      );
    this.silences++;
    if (!this.#confirmed.has(kind)) {
      this.#confirmed.add(kind);
      const answers = counted(this.#answers, 'answer');
      await again();
      if (!('what' in (await this.#askOnce(question))))
        throw new InputError(
          `The command ${what} after ${answers}, when it was asked to ${asked}. Started again, it answered that request, so the fault does not lie with the case.${kind === 'hang' ? ' If it is only slow, raise --timeout.' : ''}`,
        );
    }
    return { kind, error: { message: `The command ${what}.` } };
  }

  async finish(): Promise<void> {
    await this.#adapter?.finish();
  }

  kill(): void {
    this.#adapter?.kill();
    this.#adapter = undefined;
  }

  async #askOnce(question: Question): Promise<GateAnswer | Silence> {
    const enough = Math.max(LEAST_WAIT_MS, HANG_FACTOR * this.#slowestMs);
    const limitMs = this.#confirmed.has('hang') ? Math.min(this.limitMs, enough) : this.limitMs;
    const started = performance.now();
    this.#adapter!.send(question);
    const line = await this.#adapter!.nextLine(limitMs);
    if (typeof line !== 'string') {
      this.kill();
      return line;
    }
    this.#answers++;
    this.#slowestMs = Math.max(this.#slowestMs, performance.now() - started);
    return readAnswer(line, question, this.#tools);
  }
}
