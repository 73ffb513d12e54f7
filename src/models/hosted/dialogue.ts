import type { Message, ModelRequest } from '../model.ts';
import { pairingProblem } from '../strict.ts';
import type { Completion, ProviderCall, Turn } from './adapter.ts';
import { betweenUserTurns, fieldsOf, plainTurn, resultTurn, turnsAsWritten } from './turns.ts';

/**
 * A harness keeps calls and results as text, often one at a time. A provider wants its own reply
 * back whole, with a result for each call in it. This remembers the replies, and translates.
 */
export class Dialogue {
  /** When false, a reply that is not remembered goes as text, and so do its results. */
  rebuilds = true;
  readonly #completions: Completion[] = [];
  readonly #ids = new Set<string>();
  /** A number for each beginning that a conversation has had, by its last turn and the one before. */
  readonly #prefixes = new Map<string, number>();
  /** The prefix that each reply's blocks were an answer to. */
  readonly #repliedTo = new Map<unknown, number>();

  remember(completion: Completion, prefix: number): void {
    this.#completions.push(completion);
    this.#repliedTo.set(completion.blocks, prefix);
  }

  /** What to send, and the number to remember its reply by. */
  translate({ messages, tools, raw }: ModelRequest): { turns: Turn[]; prefix: number } {
    const native = tools.length > 0;
    for (const { callId } of messages) if (callId) this.#ids.add(callId);
    const told =
      raw && native && !pairingProblem(messages)
        ? turnsAsWritten(messages, this.#completions, this.rebuilds, this.#ids)
        : this.#pieceTogether(messages, native);
    const turns = raw ? betweenUserTurns(told) : told;
    // Anthropic takes every system message first, wherever it stands.
    let prefix = this.#extend(0, [tools, turns.filter(({ kind }) => kind === 'system')]);
    for (const turn of turns) {
      if (turn.kind === 'completion') turn.stale = this.#repliedTo.get(turn.blocks) !== prefix;
      prefix = this.#extend(prefix, turn);
    }
    return { turns, prefix };
  }

  #extend(prefix: number, next: unknown): number {
    const key = JSON.stringify([prefix, next]);
    if (!this.#prefixes.has(key)) this.#prefixes.set(key, this.#prefixes.size + 1);
    return this.#prefixes.get(key)!;
  }

  uniqueId = (given: unknown): string => {
    let id = typeof given === 'string' ? given : '';
    for (let count = this.#ids.size + 1; !id || this.#ids.has(id); count++) id = `call_${count}`;
    this.#ids.add(id);
    return id;
  };

  /**
   * For a harness that gets one call at a time, or whose calls and results do not pair up.
   * With no tools on offer, everything is plain text: the text protocol.
   */
  #pieceTogether(messages: readonly Message[], native: boolean): Turn[] {
    const answered = native ? this.#matchResults(messages) : new Map<number, ProviderCall>();
    const resultOf = new Map([...answered].map(([index, call]) => [call, messages[index]!]));
    const unsent = new Set(this.#completions);
    return messages.flatMap((message, index): Turn[] => {
      const call = answered.get(index);
      if (call) {
        const completion = this.#completions.find(({ calls }) => calls.includes(call))!;
        if (!unsent.delete(completion)) return [];
        const results = completion.calls.map((each) => resultTurn(each.id, resultOf.get(each)));
        return [{ kind: 'completion', blocks: completion.blocks }, ...results];
      }
      const madeTheCall = message.role === 'assistant' && answered.has(index + 1);
      return madeTheCall ? [] : [plainTurn(message, unsent)];
    });
  }

  /** Each result's call: by its id or, for a harness that keeps no ids, by order. */
  #matchResults(messages: readonly Message[]): Map<number, ProviderCall> {
    const open = this.#completions.flatMap(({ calls }) => calls);
    const matched = new Map<number, ProviderCall>();
    const keepsIds = messages.some(({ callId }) => open.some(({ id }) => id === callId));
    messages.forEach((message, index) => {
      if (message.role !== 'tool') return;
      const id = message.callId ?? fieldsOf(messages[index - 1]).id;
      const byId = open.findIndex((call) => call.id === id);
      // It is from before a restart, and must not be taken for the result of a later call.
      if (byId < 0 && keepsIds && message.callId) return;
      const at = byId >= 0 ? byId : open.findIndex(({ tool }) => (message.name ?? tool) === tool);
      if (at >= 0) matched.set(index, open.splice(at, 1)[0]!);
    });
    return matched;
  }
}
