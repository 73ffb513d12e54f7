/** Makes `Math.random` give the same numbers in each run, so that a backoff's jitter can be replayed. */
export function seedMathRandom(seed: number): void {
  let state = seed;
  // SplitMix32. core/random.ts has it too, with a word list that every guest would have to load.
  Math.random = function random() {
    let bits = (state = (state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}
