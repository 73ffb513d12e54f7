- reason: Only a failure must carry isError. On a success, leaving it out is as good as false.
  mutants:
    - 'harness.ts: return { content, [isError: false → ...{}] };'
