// What one round of `practise` takes on the modest computer that the limits were set on.
const ROUND_MS = 0.12;
const SAMPLE_MS = 12;

function practise(seed: number): number {
  let value = seed;
  for (let index = 0; index < 50_000; index++) value = Math.imul(value ^ (value >>> 7), 0x9e3779b1);
  return value;
}

let kept = 1;

/**
 * How much of its usual speed this thread has right now, from 0 to 1, by timing some fixed work.
 * Time multiplied by it measures work, however busy the computer is.
 */
export function speedNow(): number {
  const start = performance.now();
  let [rounds, elapsed] = [0, 0];
  for (; elapsed < SAMPLE_MS && rounds < SAMPLE_MS / ROUND_MS; rounds++) {
    kept = practise(kept);
    elapsed = performance.now() - start;
  }
  return Math.min(1, (rounds * ROUND_MS) / elapsed);
}
