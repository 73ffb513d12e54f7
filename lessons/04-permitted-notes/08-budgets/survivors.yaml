- reason: No number is >= undefined, so an absent budget still never stops the run.
  mutants:
    - 'loop.ts: if (toolCalls >= (limits.maxToolCalls[ ?? Infinity → ]))'
