- name: default-budget
  file: loop.ts
  find: if (toolCalls >= (limits.maxToolCalls ?? Infinity))
  replace: if (toolCalls >= (limits.maxToolCalls ?? 20))
  check: no-budget
  says: only maxSteps applies

- name: one-step-more
  file: loop.ts
  find: for (let step = 1; step <= limits.maxSteps; step++) {
  replace: for (let step = 0; step <= limits.maxSteps; step++) {
  check: steps
  says: one too many

- name: stops-early
  file: loop.ts
  find: |2
      for (let step = 1; step <= limits.maxSteps; step++) {
  replace: |2
      for (let step = 1; step <= limits.maxSteps; step++) {
        if (toolCalls >= (limits.maxToolCalls ?? Infinity))
          return stop('budget', emit);
  also:
    - find: |2
            // Refused calls count too, or guessing would be free.
            if (toolCalls >= (limits.maxToolCalls ?? Infinity))
              return stop('budget', emit);
      replace: ''
  check: enough
  says: may still answer

- name: successes-only
  file: loop.ts
  find: toolCalls++;
  replace: ''
  also:
    - find: |2
            const result = useTool(library, reply, step, emit);
      replace: |2
            const result = useTool(library, reply, step, emit);
            if (!result.isError) toolCalls++;
  check: tools
  says: spend the budget too

- name: zero-is-none
  file: loop.ts
  find: if (toolCalls >= (limits.maxToolCalls ?? Infinity))
  replace: if (toolCalls >= (limits.maxToolCalls || Infinity))
  check: tools
  says: budget of 0

- name: searches-are-free
  file: loop.ts
  find: toolCalls++;
  replace: if (reply.tool !== 'search_notes') toolCalls++;
  check: tools
  says: Every tool spends

- name: own-result
  file: loop.ts
  find: return stop('step_limit', emit);
  replace: "return { answer: '', stopReason: 'step_limit' };"
  check: steps
  says: so that the log says why
- name: budget-spent-last
  file: loop.ts
  find: return stop('step_limit', emit);
  replace: "return stop(toolCalls === limits.maxToolCalls ? 'budget' : 'step_limit', emit);"
  check: steps
  says: only when the model asks
