- reason: 'The lesson leaves the exact limits free, within its bounds.'
  mutants:
    - 'bounds.ts: const SECONDS = [60 → (61)];'
    - 'bounds.ts: const SECONDS = [60 → (59)];'
    - 'bounds.ts: const KEPT_AT_EACH_END = [4000 → (4001)];'
    - 'bounds.ts: const KEPT_AT_EACH_END = [4000 → (3999)];'
    - 'bounds.ts: if (extra <[= → ] 0) return text;'
    - 'bounds.ts: if (extra <= [0 → (1)]) return text;'
    - 'bounds.ts: if (extra <= [0 → (-1)]) return text;'
    - 'bounds.ts: signal = AbortSignal.timeout(SECONDS * [1000 → (1001)]);'
    - 'bounds.ts: signal = AbortSignal.timeout(SECONDS * [1000 → (999)]);'

- reason: 'The lesson does not ask for whole emoji. The agent’s own tests do.'
  mutants:
    - "bounds.ts: n[${extra} characters left out]\\n${end}`[.replace( /\\p{Surrogate}/gu, '', ) → ];"
    - "bounds.ts: /\\p{Surrogate}/[gu → u],"
    - "bounds.ts: /\\p{Surrogate}/[gu → g],"
    - "bounds.ts: '[ → x]',"

- reason: 'No check makes runShell fail for another reason, and the lesson asks nothing of that.'
  mutants:
    - 'bounds.ts: if ([!signal.aborted → false]) throw error;'
    - 'bounds.ts: if (!signal.aborted) [throw error → ];'

- reason: 'The lesson fixes only two words of each note.'
  mutants:
    - "bounds.ts: return `${start}\\n[[${extra} → ] characters left out]\\n${end}`"
    - 'bounds.ts: return `[timed out after [${SECONDS}  → ]s; it may have done a part of'
