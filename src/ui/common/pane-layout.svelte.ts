import { Preference } from './preference.svelte.ts';

/** The least share, in percent, that an open pane can be given. */
const LEAST = 16;

/** The panes' shares of the width. A collapsed pane keeps its share, negated, to come back to. */
export class PaneLayout {
  readonly #saved: Preference;
  readonly #usual: number[];

  constructor(name: string, usual: number[]) {
    this.#saved = new Preference(`panes:${name}`);
    this.#usual = usual;
  }

  readonly shares = $derived.by(() => {
    const shares = this.#saved.value.split(' ').map(Number);
    const isSound =
      shares.length === this.#usual.length &&
      shares.every((share) => Math.abs(share) >= LEAST && Math.abs(share) < 100) &&
      shares.some((share) => share > 0);
    return isSound ? shares : this.#usual;
  });

  /** The panes that show, by index. */
  readonly open = $derived(this.shares.flatMap((share, index) => (share > 0 ? index : [])));

  /** The last open pane stays open. */
  toggle(index: number): void {
    if (this.open.some((other) => other !== index)) this.#set({ [index]: -this.shares[index]! });
  }

  /** Gives `left` this share, and `right` what remains of the two. */
  divide(left: number, right: number, share: number): void {
    const both = this.shares[left]! + this.shares[right]!;
    const given = Math.max(LEAST, Math.min(both - LEAST, share));
    this.#set({ [left]: given, [right]: both - given });
  }

  reset(): void {
    this.#saved.value = '';
  }

  #set(changes: Record<number, number>): void {
    this.#saved.value = this.shares
      .map((share, index) => (changes[index] ?? share).toFixed(1))
      .join(' ');
  }
}
