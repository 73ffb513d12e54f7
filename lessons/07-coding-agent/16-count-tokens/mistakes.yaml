- name: empty-max
  file: tracker.ts
  find: const peak = Math.max(0, ...this.calls.map((call) => call.inputTokens));
  replace: const peak = Math.max(...this.calls.map((call) => call.inputTokens));
  check: nothing
  says: every figure is 0

- name: peak-is-last
  file: tracker.ts
  find: const peak = Math.max(0, ...this.calls.map((call) => call.inputTokens));
  replace: const peak = this.calls.at(-1)?.inputTokens ?? 0;
  check: peak
  says: need not be the last

- name: per-thousand
  file: tracker.ts
  find: 1_000_000;
  replace: 1000;
  check: cost
  says: per million

- name: shared-calls
  file: tracker.ts
  find: |
    export class TokenTracker {
      readonly calls: Usage[] = [];
  replace: |
    const calls: Usage[] = [];

    export class TokenTracker {
      readonly calls = calls;
  check: nothing
  says: A second tracker

- name: peak-of-either
  file: tracker.ts
  find: this.calls.map((call) => call.inputTokens));
  replace: this.calls.flatMap((call) => Object.values(call)));
  check: peak
  says: input alone
- name: zero-means-none
  file: tracker.ts
  find: this.calls.push(usage);
  replace: 'this.calls.push(usage.inputTokens ? usage : { inputTokens: 0, outputTokens: 0 });'
  check: calls
  says: two counts of each call
