import type { Call } from '../../models/model.ts';
import type { Agent } from '../../scenario/agent.ts';

export const ANSWER = 'Give the final answer';
export const RAW = 'Send raw text';
export const FAIL = 'Fail with an error';

/** What a person has picked, and typed for each choice. */
export class Draft {
  picked = $state('');
  readonly typed = $state<Record<string, string>>({});
}

/** One choice of a person who plays the model. */
export class Move {
  constructor(
    private readonly source: () => { samples: Agent['sampleCalls']; choices: string[] },
    private readonly draft = new Draft(),
  ) {}

  get choices(): string[] {
    return this.source().choices;
  }

  get choice(): string {
    return this.choices.includes(this.draft.picked) ? this.draft.picked : this.choices[0]!;
  }

  get #sample(): Record<string, unknown> | undefined {
    return this.source().samples.find(({ tool }) => tool === this.choice)?.args;
  }

  get fields(): Record<string, unknown> {
    if (this.choice === FAIL) return {};
    return this.#sample ?? ([ANSWER, RAW].includes(this.choice) ? { text: '' } : { arguments: {} });
  }

  get call(): Call {
    const sample = this.#sample;
    const args = sample
      ? Object.fromEntries(Object.keys(sample).map((name) => [name, this.#valueOf(name)]))
      : this.#valueOf('arguments');
    return { tool: this.choice, args };
  }

  textOf(name: string): string {
    const sample = this.fields[name];
    return (
      this.draft.typed[`${this.choice} ${name}`] ??
      (typeof sample === 'string' ? sample : JSON.stringify(sample))
    );
  }

  pick(choice: string): void {
    this.draft.picked = choice;
  }

  type(name: string, text: string): void {
    this.draft.typed[`${this.choice} ${name}`] = text;
  }

  /** A field that is not text is read as JSON. If it is not JSON either, the harness has to cope. */
  #valueOf(name: string): unknown {
    const text = this.textOf(name);
    try {
      return typeof this.fields[name] === 'string' ? text : JSON.parse(text);
    } catch {
      return text;
    }
  }
}
