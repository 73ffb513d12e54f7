import { check, defineStep, show, type Kit } from '#checks';
import driver from './guest/track.ts?raw';

interface Usage {
  inputTokens: number;
  outputTokens: number;
}

interface Tracking {
  prices?: { input: number; output: number };
  /** Recorded first, by another tracker. */
  earlier?: Usage;
}

const TOTALS = ['inputTokens', 'outputTokens', 'peak', 'cost'];
const NOTHING: Usage = { inputTokens: 0, outputTokens: 0 };

/** Three calls, of which the middle one has the largest input. */
function sample(t: Kit): [Usage, Usage, Usage] {
  const usage = (least: number): Usage => ({
    inputTokens: t.random.int(least, least + 999),
    outputTokens: t.random.int(10, 400),
  });
  return [usage(100), usage(5000), usage(2000)];
}

const sum = (usages: Usage[], key: keyof Usage): number =>
  usages.reduce((total, usage) => total + usage[key], 0);

async function track(
  t: Kit,
  usages: (Usage | null)[],
  { prices = { input: 2, output: 10 }, earlier }: Tracking = {},
) {
  const { value } = await t.drive<{ calls: unknown; totals: Record<string, string> }>(driver, {
    prices,
    usages,
    earlier,
  });
  const recorded = usages.map((usage) => `record(${usage ? show(usage) : ''})`);
  const made = `new TokenTracker(${show(prices)})`;
  const before = earlier ? [`${made}.record(${show(earlier)})`] : [];
  const input = [...before, made, ...recorded].join('; ');
  const expectTotal = (key: string, wanted: number, why: string): void =>
    t.expect(Math.abs(Number(value.totals[key]) - wanted) < 1e-9, {
      input,
      expected: `${key} is ${Number(wanted.toFixed(9))}`,
      actual: `${key} is ${value.totals[key] ?? 'missing'}`,
      why: Number.isFinite(Number(value.totals[key])) || usages.length === 0 ? why : undefined,
    });
  return { input, calls: value.calls, expectTotal };
}

export default defineStep({
  checks: [
    check('calls', 'Each call is kept, and the totals add up', async (t) => {
      const [first, ...rest] = sample(t);
      const usages = [
        first,
        first,
        ...rest,
        { ...first, inputTokens: 0 },
        { ...first, outputTokens: 0 },
      ];
      const { input, calls, expectTotal } = await track(t, usages);
      t.equal(calls, usages, { input, why: 'calls holds the two counts of each call, in order.' });
      for (const key of ['inputTokens', 'outputTokens'] as const) {
        expectTotal(key, sum(usages, key), 'Every call is billed in full, so add them all up.');
      }
    }),
    check('peak', 'The peak is the largest input', async (t) => {
      const [small, large, middling] = sample(t);
      const wordy = { ...small, outputTokens: large.inputTokens + t.random.int(1, 99) };
      for (const usages of [
        [small, large, middling],
        [large, wordy],
        [middling, large],
      ]) {
        const { expectTotal } = await track(t, usages);
        expectTotal(
          'peak',
          large.inputTokens,
          'The peak is the largest number among the inputs. It counts input alone, and need not be the last call.',
        );
      }
    }),
    check('cost', 'The cost uses both prices', async (t) => {
      const usages = sample(t);
      // With an odd count, the cost is no whole number of millionths, so rounding shows.
      if (sum(usages, 'inputTokens') % 2 === 0) usages[0].inputTokens++;
      const [input, output] = [t.random.int(1, 9) + 0.25, t.random.int(11, 40)];
      for (const prices of [
        { input, output },
        { input: 0, output },
        { input, output: 0 },
      ]) {
        const { expectTotal } = await track(t, usages, { prices });
        const cost =
          (sum(usages, 'inputTokens') * prices.input +
            sum(usages, 'outputTokens') * prices.output) /
          1e6;
        expectTotal(
          'cost',
          cost,
          'Use the prices that the tracker was given. Each is per million tokens, and nothing is rounded.',
        );
      }
    }),
    check('nothing', 'No calls, and a call with no counts, give zeros', async (t) => {
      const fresh = await track(t, []);
      for (const key of TOTALS) {
        fresh.expectTotal(key, 0, 'Before any call, every figure is 0.');
      }
      const [usage] = sample(t);
      const second = await track(t, [], { earlier: usage });
      for (const key of TOTALS) {
        second.expectTotal(
          key,
          0,
          'A second tracker starts from 0 too. Keep the counts in the instance.',
        );
      }
      const { input, calls, expectTotal } = await track(t, [null, usage]);
      const why = 'A reply with no counts is still a call, with zero of each.';
      t.equal(calls, [NOTHING, usage], { input, why });
      expectTotal('inputTokens', usage.inputTokens, why);
    }),
  ],
});
