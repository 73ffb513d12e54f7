import type { Message, ToolSpec } from '../model.ts';
import type { Completion, ProviderCall, Turn } from './adapter.ts';

const NOT_RUN = 'This call was not run.';

function fieldsOf(message: Message | undefined): { id?: unknown; text?: unknown } {
  try {
    return message?.role === 'assistant' ? ((JSON.parse(message.content) as object) ?? {}) : {};
  } catch {
    return {};
  }
}

/**
 * A harness keeps one call and one result at a time. A provider wants its own reply back whole,
 * followed by a result for each call in it. This remembers the replies, and translates.
 */
export class Dialogue {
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
  translate(
    messages: readonly Message[],
    tools: readonly ToolSpec[],
  ): { turns: Turn[]; prefix: number } {
    const turns = this.#turns(messages, tools.length > 0);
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

  /** With no tools on offer, everything is plain text: the text protocol. */
  #turns(messages: readonly Message[], native: boolean): Turn[] {
    const answered = native ? this.#matchResults(messages) : new Map<number, ProviderCall>();
    const resultOf = new Map([...answered].map(([index, call]) => [call, messages[index]!]));
    const unsent = new Set(this.#completions);
    return messages.flatMap((message, index): Turn[] => {
      const call = answered.get(index);
      if (call) {
        const completion = this.#completions.find(({ calls }) => calls.includes(call))!;
        if (!unsent.delete(completion)) return [];
        const results = completion.calls.map((each): Turn => {
          const result = resultOf.get(each);
          return {
            kind: 'result',
            id: each.id,
            text: result?.content ?? NOT_RUN,
            isError: !result || !!result.isError,
          };
        });
        return [{ kind: 'completion', blocks: completion.blocks }, ...results];
      }
      if (message.role !== 'assistant')
        return [{ kind: message.role === 'system' ? 'system' : 'user', text: message.content }];
      if (answered.has(index + 1)) return [];
      const said = [message.content, fieldsOf(message).text];
      const original = [...unsent].find(
        ({ calls, text }) => calls.length === 0 && text && said.includes(text),
      );
      if (!original) return [{ kind: 'assistant', text: message.content }];
      unsent.delete(original);
      return [{ kind: 'completion', blocks: original.blocks }];
    });
  }

  /** Each result's call: by its id or, for a harness that keeps no ids, by order. */
  #matchResults(messages: readonly Message[]): Map<number, ProviderCall> {
    const open = this.#completions.flatMap(({ calls }) => calls);
    const matched = new Map<number, ProviderCall>();
    messages.forEach((message, index) => {
      if (message.role !== 'tool') return;
      const id = message.callId ?? fieldsOf(messages[index - 1]).id;
      const byId = open.findIndex((call) => call.id === id);
      const at = byId >= 0 ? byId : open.findIndex(({ tool }) => (message.name ?? tool) === tool);
      if (at >= 0) matched.set(index, open.splice(at, 1)[0]!);
    });
    return matched;
  }
}
