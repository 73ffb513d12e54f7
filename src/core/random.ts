import { WORDS } from './words.ts';

/** A seeded source of variety, so that a check's inputs cannot be learned by heart. */
export class Random {
  #state: number;
  readonly #used = new Set<string>();
  #words?: string[];

  constructor(seed: number) {
    this.#state = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b);
  }

  /** From 0 up to, but not including, 1. The generator is SplitMix32. */
  next(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  /** Both ends are included. */
  int(lowest: number, highest: number): number {
    return lowest + Math.floor(this.next() * (highest - lowest + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)]!;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.int(0, left.length - 1), 1)[0]!);
  }

  /**
   * A lower-case word that this source has not given before. Once the real words have run out, it
   * joins the halves of two.
   */
  word(): string {
    const words = (this.#words ??= WORDS.trim().split(/\s+/));
    const blends = this.#used.size >= words.length;
    let word = '';
    for (let tries = 0; !word || this.#used.has(word); tries++) {
      word = this.pick(words);
      // Blends run out too, and then they grow.
      if (blends) word = word.slice(0, tries < 100 ? 3 : 6) + this.pick(words).slice(3);
    }
    this.#used.add(word);
    return word;
  }

  /** Such words, capitalised and with a full stop: long enough to serve as a secret. */
  sentence(words = 4): string {
    const text = Array.from({ length: words }, () => this.word()).join(' ');
    return `${text[0]!.toUpperCase()}${text.slice(1)}.`;
  }
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
